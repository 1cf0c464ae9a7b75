/* Positions that count from 1, or from the end when they are negative. */
#ifndef KILN_LIBRARY_POSITIONS_H
#define KILN_LIBRARY_POSITIONS_H

#include "kiln.h"

/* Lets NULL pass, so that `prepare` can check a constant with it. */
static inline kiln_status kiln_check_position(kiln_call *call, const char *name,
                                              kiln_value position) {
    if (!kiln_is_null(position) && position.integer == 0)
        return kiln_fail(call, "%s must not be 0: positions count from 1", name);
    return KILN_OK;
}

/* The index from 0, which may be out of range on either side. */
static inline int64_t kiln_index_at(kiln_value array, kiln_value position) {
    return position.integer < 0 ? array.count + position.integer : position.integer - 1;
}

#endif
