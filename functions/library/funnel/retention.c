#include "kiln.h"

/* The group's list says of each condition whether some row met it. It is empty before any row. */
static kiln_status add_row(kiln_call *call, const kiln_value *arg) {
    kiln_list *met = &call->group.list;
    if (met->count == 0)
        return kiln_append_all(call, met, kiln_array(arg, (size_t)call->argc));
    for (int i = 0; i < call->argc; i++) {
        if (arg[i].boolean)
            met->items[i] = arg[i];
    }
    return KILN_OK;
}

static kiln_status merge(kiln_call *call, const kiln_value *state) {
    if (state->count == 0)
        return KILN_OK;
    if (state->count != (uint32_t)call->argc)
        return kiln_fail(call, "a partial result has the wrong number of conditions");
    kiln_list row = {0};
    KILN_TRY(kiln_append_all(call, &row, *state));
    return add_row(call, row.items);
}

static kiln_status finish(kiln_call *call, const kiln_value *state) {
    kiln_list flags = {0};
    for (uint32_t i = 0; i < state->count; i++) {
        bool is_retained = kiln_item(*state, 0).boolean && kiln_item(*state, i).boolean;
        KILN_TRY(kiln_append(call, &flags, kiln_integer(is_retained)));
    }
    return kiln_return(call, flags.count > 0 ? kiln_list_value(&flags) : kiln_null());
}

const kiln_function kiln_fn_retention = {
    .name = "retention",
    .doc = "For each condition, 1 if the group met both it and `c1` in some rows, and otherwise 0. "
           "A NULL condition is false. With no rows the result is NULL.",
    .forms = {{"(c1 boolean?, c2 boolean?, ...) -> array<int>", .state = "array<boolean>",
               .step = add_row, .merge = merge, .finish = finish}},
    .examples = {{"retention(a, b, c)", .over = "(false, false, true), (true, false, false)",
                  .gives = "[1, 0, 1]"}},
};
