#include "library/sketch/day_windows.h"

#include "library/date/compact_day.h"

enum { AS_OF, LENGTHS, COUNTS, FIELDS };

static kiln_status take_settings(kiln_call *call, kiln_day_windows *windows, int64_t as_of,
                                 kiln_value lengths) {
    bool is_first = kiln_is_null(windows->as_of);
    if (!is_first && windows->as_of.integer == as_of && kiln_equal(windows->lengths, lengths))
        return KILN_OK;
    for (uint32_t i = 0; i < lengths.count; i++) {
        if (kiln_is_null(kiln_item(lengths, i)))
            return kiln_fail(call, "windows must not hold a NULL");
    }
    windows->has_disagreed = !is_first;
    if (is_first) {
        windows->as_of = kiln_integer(as_of);
        windows->lengths = lengths;
    }
    return KILN_OK;
}

/* It wraps, as Hive's sum does. */
static kiln_value sum_of(kiln_value a, kiln_value b) {
    return kiln_integer((int64_t)((uint64_t)a.integer + (uint64_t)b.integer));
}

static kiln_status add_count(kiln_call *call, kiln_day_windows *windows, int64_t day,
                             kiln_value count) {
    kiln_value *total = NULL;
    KILN_TRY(kiln_entry(call, &windows->counts, kiln_integer(day), &total));
    *total = sum_of(*total, count);
    return KILN_OK;
}

kiln_status kiln_add_day_row(kiln_call *call, kiln_day_windows *windows, const kiln_value *arg,
                             int32_t *day) {
    int64_t row_day = 0;
    int64_t as_of = 0;
    KILN_TRY(kiln_read_compact_day(call, arg[KILN_ROW_DAY], &row_day));
    KILN_TRY(kiln_read_compact_day(call, arg[KILN_ROW_AS_OF], &as_of));
    KILN_TRY(take_settings(call, windows, as_of, arg[KILN_ROW_WINDOWS]));
    *day = (int32_t)row_day;
    return add_count(call, windows, row_day, arg[KILN_ROW_COUNT]);
}

kiln_status kiln_save_windows(kiln_call *call, const kiln_day_windows *windows, kiln_value *saved) {
    *saved = kiln_null();
    if (kiln_is_null(windows->as_of))
        return KILN_OK;
    kiln_value fields[] = {windows->as_of, windows->lengths, kiln_dict_value(&windows->counts)};
    return kiln_struct(call, fields, FIELDS, saved);
}

kiln_status kiln_merge_windows(kiln_call *call, kiln_day_windows *windows, kiln_value saved) {
    if (kiln_is_null(saved))
        return KILN_OK;
    KILN_TRY(
        take_settings(call, windows, kiln_item(saved, AS_OF).integer, kiln_item(saved, LENGTHS)));
    kiln_value counts = kiln_item(saved, COUNTS);
    for (uint32_t i = 0; i < counts.count; i++)
        KILN_TRY(
            add_count(call, windows, kiln_key_at(counts, i).integer, kiln_value_at(counts, i)));
    return KILN_OK;
}

static kiln_value count_after(kiln_value counts, int64_t day) {
    kiln_value total = kiln_integer(0);
    for (uint32_t i = 0; i < counts.count; i++) {
        if (kiln_key_at(counts, i).integer > day)
            total = sum_of(total, kiln_value_at(counts, i));
    }
    return total;
}

kiln_status kiln_return_windows(kiln_call *call, kiln_value saved, kiln_value items,
                                kiln_value days, size_t most, kiln_value last_field) {
    if (kiln_is_null(saved))
        return KILN_OK;
    kiln_value lengths = kiln_item(saved, LENGTHS);
    kiln_list results = {0};
    for (uint32_t window = 0; window < lengths.count; window++) {
        kiln_value length = kiln_item(lengths, window);
        int64_t day_before = kiln_item(saved, AS_OF).integer - length.integer;
        kiln_list inside = {0};
        for (uint32_t i = 0; i < items.count && inside.count < most; i++) {
            if (kiln_item(days, i).integer > day_before)
                KILN_TRY(kiln_append(call, &inside, kiln_item(items, i)));
        }
        kiln_value count = count_after(kiln_item(saved, COUNTS), day_before);
        kiln_value fields[] = {length, count, kiln_list_value(&inside), last_field};
        kiln_value result;
        KILN_TRY(kiln_struct(call, fields, kiln_is_null(last_field) ? 3 : 4, &result));
        KILN_TRY(kiln_append(call, &results, result));
    }
    return kiln_return(call, kiln_list_value(&results));
}
