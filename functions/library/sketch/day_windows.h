/*
 * What the multiday aggregates share. A group keeps a count for each day, and each item's latest
 * day: an item is in a window exactly if that day is. The windows are applied only at the end.
 */
#ifndef KILN_SKETCH_DAY_WINDOWS_H
#define KILN_SKETCH_DAY_WINDOWS_H

#include "kiln.h"

/* The arguments that both take. */
enum { KILN_ROW_DAY, KILN_ROW_COUNT, KILN_ROW_ITEMS, KILN_ROW_AS_OF, KILN_ROW_WINDOWS };

/* It starts as zeros. */
typedef struct kiln_day_windows {
    kiln_value as_of;
    kiln_value lengths;
    kiln_dict counts;
    bool has_disagreed; /* some row had another `as_of` or other windows than the first */
} kiln_day_windows;

#define KILN_SAVED_WINDOWS "struct<as_of:int,lengths:array<int>,counts:map<int,bigint>>"

/* Takes in all of a row but its items, and gives its day. */
KILN_CHECKED kiln_status kiln_add_day_row(kiln_call *call, kiln_day_windows *windows,
                                          const kiln_value *arg, int32_t *day);

/* `saved` is NULL for a group without rows. */
KILN_CHECKED kiln_status kiln_save_windows(kiln_call *call, const kiln_day_windows *windows,
                                           kiln_value *saved);
KILN_CHECKED kiln_status kiln_merge_windows(kiln_call *call, kiln_day_windows *windows,
                                            kiln_value saved);

/*
 * Returns a struct for each window: its length, its count, the first `most` of the `items` whose
 * day in `days` falls in it, and then `last_field` unless that is NULL.
 */
KILN_CHECKED kiln_status kiln_return_windows(kiln_call *call, kiln_value saved, kiln_value items,
                                             kiln_value days, size_t most, kiln_value last_field);

#endif
