#include "kiln.h"

enum { WINDOW, TIME, FIRST_CONDITION };

/*
 * The group's list has two integers for each step that a row met. The first is a bigint time or a
 * timestamp's seconds. The second has the nanoseconds above the step, so it orders both at once.
 */
enum { WHOLE, DETAIL, EVENT_WIDTH };
enum { STEP_BITS = 32 };

static kiln_status keep_window(kiln_call *call, const kiln_value *arg) {
    if (arg[WINDOW].integer < 0)
        return kiln_fail(call, "window must not be negative, but is %s",
                         kiln_show(call, arg[WINDOW]));
    *(int64_t *)call->site = arg[WINDOW].integer;
    return KILN_OK;
}

static kiln_status add_row(kiln_call *call, const kiln_value *arg) {
    int64_t nanos = arg[TIME].kind == KILN_TIMESTAMP ? arg[TIME].nanos : 0;
    for (int step = 0; step < call->argc - FIRST_CONDITION; step++) {
        if (!arg[FIRST_CONDITION + step].boolean)
            continue;
        KILN_TRY(kiln_append(call, &call->group.list, kiln_integer(arg[TIME].integer)));
        KILN_TRY(kiln_append(call, &call->group.list, kiln_integer(nanos << STEP_BITS | step)));
    }
    return KILN_OK;
}

static uint32_t step_of(kiln_value detail) {
    return (uint32_t)detail.integer;
}

static kiln_status merge(kiln_call *call, const kiln_value *state) {
    bool is_sound = state->count % EVENT_WIDTH == 0;
    for (uint32_t i = DETAIL; i < state->count; i += EVENT_WIDTH)
        is_sound &= step_of(kiln_item(*state, i)) < (uint32_t)(call->argc - FIRST_CONDITION);
    if (!is_sound)
        return kiln_fail(call, "a partial result holds a corrupt event");
    return kiln_gather_all(call, state);
}

static int earliest_first(const kiln_value *a, const kiln_value *b) {
    int field = a[WHOLE].integer != b[WHOLE].integer ? WHOLE : DETAIL;
    return (a[field].integer > b[field].integer) - (a[field].integer < b[field].integer);
}

static kiln_int128 nanos_between(const kiln_value *start, const kiln_value *end) {
    return ((kiln_int128)end[WHOLE].integer - start[WHOLE].integer) * KILN_NANOS_A_SECOND +
           (end[DETAIL].integer >> STEP_BITS) - (start[DETAIL].integer >> STEP_BITS);
}

/* Of the chains that reach a step only the one that began last matters: it has most time left. */
static kiln_status finish(kiln_call *call, const kiln_value *state) {
    kiln_value *events = call->group.list.items;
    KILN_TRY(kiln_sort(call, events, state->count / EVENT_WIDTH, EVENT_WIDTH, earliest_first));
    const kiln_value **starts = kiln_allocate(call, (size_t)call->argc, sizeof *starts);
    if (starts == NULL)
        return KILN_FAILED;
    const int64_t *window = call->site;
    kiln_int128 most_nanos = (kiln_int128)*window * KILN_NANOS_A_SECOND;
    uint32_t reached = 0;
    for (uint32_t at = 0; at < state->count; at += EVENT_WIDTH) {
        const kiln_value *event = &events[at];
        uint32_t step = step_of(event[DETAIL]);
        if (step > reached)
            continue;
        const kiln_value *start = step == 0 ? event : starts[step - 1];
        if (nanos_between(start, event) > most_nanos)
            continue;
        starts[step] = start;
        reached += step == reached;
    }
    return kiln_return(call, kiln_integer(reached));
}

const kiln_function kiln_fn_window_funnel = {
    .name = "window_funnel",
    .doc = "The most steps that a group met in order within `window` of a first step; 0 if none. "
           "For timestamps `window` is in seconds. Its end is included, and a negative one is an "
           "error. Rows need not be sorted, equal times count in step order, and one row may meet "
           "several steps. A NULL condition is false, and a row with a NULL `t` is skipped.",
    .forms = {{"(window const bigint, t bigint, c1 boolean?, c2 boolean?, ...) -> int",
               .state = "array<bigint>", .prepare = keep_window, .site_size = sizeof(int64_t),
               .step = add_row, .merge = merge, .finish = finish},
              {"(window const bigint, t timestamp, c1 boolean?, c2 boolean?, ...) -> int",
               .state = "array<bigint>", .prepare = keep_window, .site_size = sizeof(int64_t),
               .step = add_row, .merge = merge, .finish = finish}},
    .examples = {{"window_funnel(10, t, viewed, added, paid)",
                  .over = "(0, true, false, false), (8, false, true, false), "
                          "(11, false, false, true)",
                  .gives = "2"},
                 {"window_funnel(60, t, viewed, paid)",
                  .over = "(TIMESTAMP '2024-03-01 10:01:00', false, true), "
                          "(TIMESTAMP '2024-03-01 10:00:00', true, false)",
                  .gives = "2"}},
};
