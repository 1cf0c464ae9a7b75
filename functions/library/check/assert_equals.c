#include "library/check/relation.h"

static kiln_status assert_equals(kiln_call *call, const kiln_value *arg) {
    return kiln_assert_relation(call, arg, " == ", kiln_equal(arg[0], arg[1]));
}

const kiln_function kiln_fn_assert_equals = {
    .name = "assert_equals",
    .brickhouse = {"brickhouse.udf.sanity.AssertEqualsUDF"},
    .doc = "Gives the text `a == b` if the two are equal as doubles. Otherwise, or if either is "
           "NULL, the query fails. NaN equals NaN, and 0.0 equals -0.0.",
    .behaviour = KILN_VOLATILE,
    .forms = {{"(a double?, b double?) -> string", .scalar = assert_equals}},
    .examples = {{"assert_equals(2, 2)", .gives = "'2.0 == 2.0'"},
                 {"assert_equals(2, 3)", .fails = "2.0 == 3.0 is not true"}},
};
