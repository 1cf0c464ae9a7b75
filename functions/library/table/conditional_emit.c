#include "kiln.h"

static kiln_status conditional_emit(kiln_call *call, const kiln_value *arg) {
    if (arg[0].count != arg[1].count)
        return kiln_fail(call,
                         "conditions and features must be equally long, but have %u and %u "
                         "elements",
                         arg[0].count, arg[1].count);
    for (uint32_t i = 0; i < arg[0].count; i++) {
        if (kiln_item(arg[0], i).boolean)
            KILN_TRY(kiln_emit(call, (kiln_value[]){kiln_item(arg[1], i)}));
    }
    return KILN_OK;
}

const kiln_function kiln_fn_conditional_emit = {
    .name = "conditional_emit",
    .brickhouse = {"brickhouse.udf.collect.ConditionalEmit"},
    .doc = "One row for each of `features` whose condition, at the same index, is true. A NULL "
           "condition counts as false. Arrays of different lengths are an error.",
    .forms = {{"(conditions array<boolean>, features array<string>) -> table(feature string)",
               .rows = conditional_emit}},
    .examples = {{"conditional_emit(array(true, false, true), array('all', 'new', 'paid'))",
                  .gives = "'all'; 'paid'"},
                 {"conditional_emit(array(true), array('a', 'b'))", .fails = "equally long"}},
};
