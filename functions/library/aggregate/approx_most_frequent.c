/*
 * Space-Saving, in the form that merges by addition (Agarwal and others, "Mergeable Summaries"):
 * a value's estimate is its counter plus a base, and no value without a counter is above the base.
 */
#include "library/aggregate/tally.h"

enum { BASE, COUNTERS, FIELD_COUNT };

typedef struct limits {
    size_t wanted;
    size_t capacity;
} limits;

static kiln_status read_limits(kiln_call *call, const kiln_value *arg) {
    if (arg[0].integer < 1)
        return kiln_fail(call, "n must be at least 1, but is %s", kiln_show(call, arg[0]));
    if (arg[2].integer < arg[0].integer)
        return kiln_fail(call, "capacity must be at least n, %s, but is %s",
                         kiln_show(call, arg[0]), kiln_show(call, arg[2]));
    *(limits *)call->site = (limits){(size_t)arg[0].integer, (size_t)arg[2].integer};
    return KILN_OK;
}

static kiln_status add_value(kiln_call *call, const kiln_value *arg) {
    return kiln_tally(call, &arg[1]);
}

static kiln_status merge(kiln_call *call, const kiln_value *state) {
    KILN_TRY(kiln_add_count(call, &call->group.fields[BASE], kiln_item(*state, BASE).integer));
    return kiln_merge_tallies(call, (kiln_value[]){kiln_item(*state, COUNTERS)});
}

/* The greatest count that is dropped moves from every counter into the base. */
static kiln_status drop_rarest(kiln_call *call, size_t capacity) {
    kiln_dict *counters = &call->group.dict;
    KILN_TRY(kiln_keep_commonest(call, capacity + 1));
    int64_t dropped = kiln_value_at(kiln_dict_value(counters), capacity).integer;
    counters->count--;
    for (size_t i = 0; i < capacity; i++)
        counters->pairs[2 * i + 1].integer -= dropped;
    return kiln_add_count(call, &call->group.fields[BASE], dropped);
}

static kiln_status save(kiln_call *call) {
    const limits *limit = call->site;
    if (call->group.dict.count > limit->capacity)
        KILN_TRY(drop_rarest(call, limit->capacity));
    call->group.fields[COUNTERS] = kiln_dict_value(&call->group.dict);
    kiln_value state;
    KILN_TRY(kiln_struct(call, call->group.fields, FIELD_COUNT, &state));
    return kiln_return(call, state);
}

static kiln_status finish(kiln_call *call, const kiln_value *state) {
    const limits *limit = call->site;
    kiln_dict *top = &call->group.dict;
    KILN_TRY(kiln_keep_commonest(call, limit->wanted));
    for (size_t i = 0; i < top->count; i++)
        KILN_TRY(kiln_add_count(call, &top->pairs[2 * i + 1], kiln_item(*state, BASE).integer));
    return kiln_return(call, top->count > 0 ? kiln_dict_value(top) : kiln_null());
}

const kiln_function kiln_fn_approx_most_frequent = {
    .name = "approx_most_frequent",
    .doc = "The `n` commonest non-NULL `x` of a group with their counts, commonest first, using "
           "`capacity` counters. It is exact while the distinct values fit. Past that a count may "
           "be too high by up to the number of rows over `capacity`, depending on how the rows "
           "were split. A tie goes to the smallest `x`, and with no `x` the result is NULL. An `n` "
           "below 1 or above `capacity` is an error.",
    .behaviour = KILN_APPROXIMATE,
    .forms = {{"(n const int, x K, capacity const int) -> map<K,bigint>",
               .state = "struct<base:bigint,counters:map<K,bigint>>", .prepare = read_limits,
               .site_size = sizeof(limits), .step = add_value, .merge = merge, .save = save,
               .finish = finish}},
    .examples = {{"approx_most_frequent(2, x, 10)", .over = "'c', 'b', 'c', 'a'",
                  .gives = "{'c': 2, 'a': 1}"}},
};
