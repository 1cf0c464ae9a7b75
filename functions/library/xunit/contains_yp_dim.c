#include "kiln.h"
#include "library/xunit/xunit.h"

static kiln_status contains_yp_dim(kiln_call *call, const kiln_value *arg) {
    kiln_xunit xunit;
    KILN_TRY(kiln_read_xunit(call, arg[0], &xunit));
    return kiln_return(call, kiln_boolean(kiln_find_ypath(xunit, arg[1]) != NULL));
}

const kiln_function kiln_fn_contains_yp_dim = {
    .name = "contains_yp_dim",
    .brickhouse = {"brickhouse.udf.xunit.ContainsYPDimUDF"},
    .doc = "Tells whether an XUnit has a YPath of a dimension. A NULL `dim` gives "
           "false." KILN_TAKES_XUNIT,
    .forms = {{"(xunit any, dim string?) -> boolean", .scalar = contains_yp_dim,
               .prepare = kiln_prepare_xunit}},
    .examples = {{"contains_yp_dim('/age/bucket=18-24,/geo/country=US', 'geo')", .gives = "true"}},
};
