#include "library/check/relation.h"

static kiln_status assert_less_than(kiln_call *call, const kiln_value *arg) {
    return kiln_assert_relation(call, arg, " < ", arg[0].real < arg[1].real);
}

const kiln_function kiln_fn_assert_less_than = {
    .name = "assert_less_than",
    .brickhouse = {"brickhouse.udf.sanity.AssertLessThanUDF"},
    .doc = "Gives the text `a < b` if `a` is less than `b` as doubles. Otherwise, or if either is "
           "NULL or NaN, the query fails.",
    .behaviour = KILN_VOLATILE,
    .forms = {{"(a double?, b double?) -> string", .scalar = assert_less_than}},
    .examples = {{"assert_less_than(1, 2.5)", .gives = "'1.0 < 2.5'"},
                 {"assert_less_than(NULL, 1)", .fails = "NULL < 1.0 is not true"}},
};
