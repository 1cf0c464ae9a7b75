#include "library/sketch/day_windows.h"
#include "library/sketch/sketch.h"

enum { WINDOWS, PACKED, DAYS, FIELDS };

typedef struct day_group {
    kiln_day_windows windows;
    kiln_sketch sketch;
} day_group;

/* An item with a great hash may still be among the least of a short window, so none is barred. */
static day_group *group_of(kiln_call *call) {
    day_group *group = call->group.work;
    group->sketch.k = SIZE_MAX;
    return group;
}

static kiln_status add_row(kiln_call *call, const kiln_value *arg) {
    day_group *group = group_of(call);
    KILN_TRY(kiln_add_day_row(call, &group->windows, arg, &group->sketch.day));
    return kiln_sketch_add_all(call, &group->sketch, arg[KILN_ROW_ITEMS]);
}

static kiln_status merge(kiln_call *call, const kiln_value *state) {
    day_group *group = group_of(call);
    KILN_TRY(kiln_merge_windows(call, &group->windows, kiln_item(*state, WINDOWS)));
    return kiln_sketch_add_packed(call, &group->sketch, kiln_item(*state, PACKED),
                                  kiln_item(*state, DAYS));
}

/* `heap` has its earliest day first. */
static void replace_earliest(int32_t *heap, size_t count, int32_t day) {
    size_t place = 0;
    for (size_t child = 1; child < count; child = 2 * place + 1) {
        child += child + 1 < count && heap[child + 1] < heap[child];
        if (heap[child] >= day)
            break;
        heap[place] = heap[child];
        place = child;
    }
    heap[place] = day;
}

/* No window's sketch can hold an item once `k` with smaller hashes are at least as recent. */
static kiln_status drop_outdone(kiln_call *call, kiln_sketch *sketch, size_t k) {
    KILN_TRY(kiln_settle_sketch(call, sketch));
    if (sketch->count <= k)
        return KILN_OK;
    int32_t *latest_days = kiln_allocate(call, k, sizeof *latest_days);
    if (latest_days == NULL)
        return KILN_FAILED;
    for (size_t i = 0; i < k; i++)
        latest_days[i] = INT32_MIN;
    size_t kept = 0;
    for (size_t i = 0; i < sketch->count; i++) {
        if (sketch->items[i].day > latest_days[0]) {
            replace_earliest(latest_days, k, sketch->items[i].day);
            sketch->items[kept++] = sketch->items[i];
        }
    }
    sketch->count = kept;
    return KILN_OK;
}

static kiln_status save(kiln_call *call) {
    day_group *group = group_of(call);
    KILN_TRY(drop_outdone(call, &group->sketch, kiln_sketch_size(call)));
    kiln_list days = {0};
    KILN_TRY(kiln_list_reserve(call, &days, group->sketch.count));
    for (size_t i = 0; i < group->sketch.count; i++)
        KILN_TRY(kiln_append(call, &days, kiln_integer(group->sketch.items[i].day)));
    kiln_value fields[FIELDS] = {[DAYS] = kiln_list_value(&days)};
    kiln_value state;
    KILN_TRY(kiln_save_windows(call, &group->windows, &fields[WINDOWS]));
    KILN_TRY(kiln_pack_sketch(call, &group->sketch, &fields[PACKED]));
    KILN_TRY(kiln_struct(call, fields, FIELDS, &state));
    return kiln_return(call, state);
}

static kiln_status finish(kiln_call *call, const kiln_value *state) {
    size_t k = kiln_sketch_size(call);
    kiln_value strings = kiln_item(kiln_item(*state, PACKED), KILN_PACKED_STRINGS);
    return kiln_return_windows(call, kiln_item(*state, WINDOWS), strings, kiln_item(*state, DAYS),
                               k, kiln_integer((int64_t)k));
}

const kiln_function kiln_fn_multiday_sketch = {
    .name = "multiday_sketch",
    .brickhouse = {"brickhouse.udf.sketch.MultiDaySketcherUDAF"},
    .doc =
        "For each window of days up to `as_of`, the sum of `n` and the sketch of the `items`. "
        "Dates are YYYYMMDD. A window of 1 is `as_of` itself, and later days fall in every window. "
        "The group's first row supplies `as_of` and `windows`. A row with a NULL `day`, `as_of` or "
        "`windows` is skipped, and a group of only those gives NULL; other NULLs add nothing.",
    .behaviour = KILN_ORDER_DEPENDENT,
    .forms =
        {{"(day string, n bigint?, items array<string>?, as_of string, windows array<int>[, k "
          "const int = 5000]) -> "
          "array<struct<num_days:int,cnt:bigint,sketch_sets:array<string>,sketch_set_size:int>>",
          .state = "struct<windows:" KILN_SAVED_WINDOWS ",sketch:" KILN_PACKED_SKETCH
                   ",days:array<int>>",
          .prepare = kiln_prepare_sketch_size, .site_size = sizeof(size_t),
          .work_size = sizeof(day_group), .step = add_row, .merge = merge, .save = save,
          .finish = finish}},
    .examples = {{"multiday_sketch(d, n, s, '20240310', array(1, 7), 2)",
                  .over = "('20240310', 2, array('b')), ('20240305', 3, array('c', 'a')), "
                          "('20240101', 4, array('d'))",
                  .gives = "[{num_days: 1, cnt: 2, sketch_sets: ['b'], sketch_set_size: 2}, "
                           "{num_days: 7, cnt: 5, sketch_sets: ['a', 'c'], sketch_set_size: 2}]"}},
};
