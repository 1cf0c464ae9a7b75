#include "kiln.h"
#include "library/xunit/xunit.h"

static kiln_status is_valid_xunit(kiln_call *call, const kiln_value *arg) {
    return kiln_return(call, kiln_boolean(kiln_is_xunit_text(arg[0])));
}

const kiln_function kiln_fn_is_valid_xunit = {
    .name = "is_valid_xunit",
    .brickhouse = {"brickhouse.udf.xunit.IsValidXUnitUDF"},
    .doc = "Tells whether text is an XUnit that `parse_xunit_string` accepts.",
    .forms = {{"(text text) -> boolean", .scalar = is_valid_xunit}},
    .examples = {{"is_valid_xunit('/age/bucket=18-24,/geo/country=US')", .gives = "true"},
                 {"is_valid_xunit('/geo')", .gives = "false"}},
};
