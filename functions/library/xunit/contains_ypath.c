#include "kiln.h"
#include "library/xunit/xunit.h"

static kiln_status contains_ypath(kiln_call *call, const kiln_value *arg) {
    kiln_xunit xunit;
    KILN_TRY(kiln_read_xunit(call, arg[0], &xunit));
    kiln_ypath wanted;
    KILN_TRY(kiln_read_ypath(call, arg[1], &wanted));
    bool is_found = false;
    for (size_t i = 0; !is_found && i < xunit.count; i++)
        is_found = kiln_equal(xunit.ypaths[i].dim, wanted.dim) &&
                   kiln_equal(xunit.ypaths[i].attributes, wanted.attributes);
    return kiln_return(call, kiln_boolean(is_found));
}

const kiln_function kiln_fn_contains_ypath = {
    .name = "contains_ypath",
    .brickhouse = {"brickhouse.udf.xunit.ContainsYPathUDF"},
    .doc = "Tells whether an XUnit has a YPath with the same dimension and exactly the same "
           "attributes, in the same order." KILN_TAKES_XUNIT KILN_TAKES_YPATH,
    .forms = {{"(xunit any, ypath any) -> boolean", .scalar = contains_ypath,
               .prepare = kiln_prepare_xunit_and_ypath}},
    .examples = {{"contains_ypath('/age/bucket=18-24,/geo/country=US', '/geo/country=US')",
                  .gives = "true"},
                 {"contains_ypath('/geo/country=US/state=CA', '/geo/country=US')",
                  .gives = "false"}},
};
