#include "library/sketch/day_windows.h"

enum { WINDOWS, LATEST_DAYS, FIELDS };

static kiln_status see_id(kiln_call *call, kiln_value id, int64_t day) {
    if (kiln_is_null(id))
        return KILN_OK;
    kiln_value *latest = NULL;
    KILN_TRY(kiln_entry(call, &call->group.dict, id, &latest));
    if (kiln_is_null(*latest) || latest->integer < day)
        *latest = kiln_integer(day);
    return KILN_OK;
}

static kiln_status add_row(kiln_call *call, const kiln_value *arg) {
    int32_t day = 0;
    KILN_TRY(kiln_add_day_row(call, call->group.work, arg, &day));
    for (uint32_t i = 0; i < arg[KILN_ROW_ITEMS].count; i++)
        KILN_TRY(see_id(call, kiln_item(arg[KILN_ROW_ITEMS], i), day));
    return KILN_OK;
}

static kiln_status merge(kiln_call *call, const kiln_value *state) {
    KILN_TRY(kiln_merge_windows(call, call->group.work, kiln_item(*state, WINDOWS)));
    kiln_value latest = kiln_item(*state, LATEST_DAYS);
    for (uint32_t i = 0; i < latest.count; i++)
        KILN_TRY(see_id(call, kiln_key_at(latest, i), kiln_value_at(latest, i).integer));
    return KILN_OK;
}

static kiln_status save(kiln_call *call) {
    const kiln_day_windows *windows = call->group.work;
    if (windows->has_disagreed)
        return kiln_fail(call, "as_of and windows must be the same on every row of a group");
    kiln_value fields[FIELDS] = {[LATEST_DAYS] = kiln_dict_value(&call->group.dict)};
    kiln_value state;
    KILN_TRY(kiln_save_windows(call, windows, &fields[WINDOWS]));
    KILN_TRY(kiln_struct(call, fields, FIELDS, &state));
    return kiln_return(call, state);
}

static kiln_status finish(kiln_call *call, const kiln_value *state) {
    kiln_dict *latest = &call->group.dict;
    KILN_TRY(kiln_sort_dict(call, latest, kiln_ascending, SIZE_MAX));
    kiln_list ids = {0};
    kiln_list days = {0};
    KILN_TRY(kiln_list_reserve(call, &ids, latest->count));
    KILN_TRY(kiln_list_reserve(call, &days, latest->count));
    for (uint32_t i = 0; i < latest->count; i++) {
        KILN_TRY(kiln_append(call, &ids, latest->pairs[2 * i]));
        KILN_TRY(kiln_append(call, &days, latest->pairs[2 * i + 1]));
    }
    return kiln_return_windows(call, kiln_item(*state, WINDOWS), kiln_list_value(&ids),
                               kiln_list_value(&days), SIZE_MAX, kiln_null());
}

const kiln_function kiln_fn_multiday_count = {
    .name = "multiday_count",
    .brickhouse = {"brickhouse.udf.collect.MultiDayCounterUDAF"},
    .doc =
        "For each window of days up to `as_of`, the sum of `count` and the distinct `ids`, sorted. "
        "Dates are YYYYMMDD. A window of 1 is `as_of` itself, and later days fall in every window. "
        "`as_of` and `windows` must be the same on every row. A row with a NULL `day`, `as_of` or "
        "`windows` is skipped, and a group of only those gives NULL; other NULLs add nothing.",
    .forms = {{"(day string, count bigint?, ids array<string>?, as_of string, windows array<int>) "
               "-> array<struct<num_days:int,cnt:bigint,uniques:array<string>>>",
               .state = "struct<windows:" KILN_SAVED_WINDOWS ",latest_days:map<string,int>>",
               .work_size = sizeof(kiln_day_windows), .step = add_row, .merge = merge, .save = save,
               .finish = finish}},
    .examples = {{"multiday_count(d, n, ids, '20240310', array(1, 7))",
                  .over = "('20240310', 2, array('b')), ('20240305', 3, array('b', 'a')), "
                          "('20240101', 4, array('c'))",
                  .gives = "[{num_days: 1, cnt: 2, uniques: ['b']}, {num_days: 7, cnt: 5, uniques: "
                           "['a', 'b']}]"}},
};
