#include "kiln.h"
#include "library/xunit/xunit.h"

static kiln_status is_global_xunit(kiln_call *call, const kiln_value *arg) {
    return kiln_return(call, kiln_boolean(kiln_is_global_text(arg[0])));
}

const kiln_function kiln_fn_is_global_xunit = {
    .name = "is_global_xunit",
    .brickhouse = {"brickhouse.udf.xunit.IsGlobalXUnitUDF"},
    .doc = "Tells whether text is exactly `/G`, the global XUnit.",
    .forms = {{"(text text) -> boolean", .scalar = is_global_xunit}},
    .examples = {{"is_global_xunit('/G')", .gives = "true"}},
};
