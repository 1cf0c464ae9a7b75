/* The forms of the aggregates whose group is one sketch, of the size in their last argument. */
#ifndef KILN_SKETCH_SKETCH_GROUP_H
#define KILN_SKETCH_SKETCH_GROUP_H

#include "library/sketch/sketch.h"

kiln_status kiln_group_item(kiln_call *call, const kiln_value *arg);
kiln_status kiln_group_items(kiln_call *call, const kiln_value *arg);
kiln_status kiln_group_hashes(kiln_call *call, const kiln_value *arg);
kiln_status kiln_group_packed(kiln_call *call, const kiln_value *state);
kiln_status kiln_save_packed(kiln_call *call);
kiln_status kiln_save_hashes(kiln_call *call);
kiln_status kiln_finish_packed(kiln_call *call, const kiln_value *state);

#define KILN_SKETCH_GROUP                                                                          \
    .prepare = kiln_prepare_sketch_size, .site_size = sizeof(size_t),                              \
    .work_size = sizeof(kiln_sketch)

/* All of a form but its signature and `step`. */
#define KILN_STRING_SKETCH_GROUP                                                                   \
    KILN_SKETCH_GROUP, .state = KILN_PACKED_SKETCH, .merge = kiln_group_packed,                    \
                       .save = kiln_save_packed, .finish = kiln_finish_packed

#define KILN_UNION_OF_STRINGS                                                                      \
    {                                                                                              \
        "(sketch array<string>[, k const int = 5000]) -> array<string>", .step = kiln_group_items, \
                                                                         KILN_STRING_SKETCH_GROUP  \
    }

#define KILN_UNION_OF_HASHES                                                                       \
    {                                                                                              \
        "(hashes array<bigint>[, k const int = 5000]) -> array<bigint>",                           \
            .state = "array<bigint>", .step = kiln_group_hashes, .merge = kiln_group_hashes,       \
            .save = kiln_save_hashes, KILN_SKETCH_GROUP                                            \
    }

#endif
