#include "kiln.h"

static kiln_status numeric_range(kiln_call *call, const kiln_value *arg) {
    /* Wider than the arguments, so stepping past the largest int cannot wrap. */
    int64_t start = call->argc > 1 ? arg[0].integer : 0;
    int64_t stop = call->argc > 1 ? arg[1].integer : arg[0].integer;
    int64_t step = call->argc > 1 ? arg[2].integer : 1;

    if (step == 0)
        return kiln_fail(call, "step must not be 0");
    for (int64_t n = start; step > 0 ? n < stop : n > stop; n += step)
        KILN_TRY(kiln_emit(call, (kiln_value[]){kiln_integer(n)}));
    return KILN_OK;
}

const kiln_function kiln_fn_numeric_range = {
    .name = "numeric_range",
    .brickhouse = {"brickhouse.udf.collect.NumericRange"},
    .doc = "One row for each integer from `start` (default 0) by `step`, short of `stop`.",
    .forms = {{"(stop int) -> table(n int)", .rows = numeric_range},
              {"(start int, stop int[, step int = 1]) -> table(n int)", .rows = numeric_range}},
    .examples = {{"numeric_range(3)", .gives = "0; 1; 2"},
                 {"numeric_range(5, 0, -2)", .gives = "5; 3; 1"},
                 {"numeric_range(0, 5, 0)", .fails = "step must not be 0"}},
};
