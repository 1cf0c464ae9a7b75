#include "kiln.h"

static kiln_status assert_true(kiln_call *call, const kiln_value *arg) {
    if (arg[0].boolean)
        return kiln_return(call, kiln_c_string("OK"));
    const char *condition = kiln_show(call, arg[0]);
    if (arg[1].size == 0)
        return kiln_fail(call, "the condition is %s", condition);
    return kiln_fail(call, "the condition is %s: %.*s", condition, (int)arg[1].size, arg[1].bytes);
}

const kiln_function kiln_fn_assert = {
    .name = "assert",
    .brickhouse = {"brickhouse.udf.sanity.AssertUDF"},
    .doc = "Gives `OK` if `condition` is true. If it is false or NULL, the query fails with "
           "`message`, which is cut at about 1,000 bytes.",
    .behaviour = KILN_VOLATILE,
    .forms = {{"(condition boolean?[, message text?]) -> string", .scalar = assert_true}},
    .examples = {{"assert(true)", .gives = "'OK'"},
                 {"assert(false, 'no rows today')", .fails = "no rows today"}},
};
