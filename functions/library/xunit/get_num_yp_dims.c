#include "kiln.h"
#include "library/xunit/xunit.h"

static kiln_status get_num_yp_dims(kiln_call *call, const kiln_value *arg) {
    kiln_xunit xunit;
    KILN_TRY(kiln_read_xunit(call, arg[0], &xunit));
    return kiln_return(call, kiln_integer((int64_t)xunit.count));
}

const kiln_function kiln_fn_get_num_yp_dims = {
    .name = "get_num_yp_dims",
    .brickhouse = {"brickhouse.udf.xunit.GetNumDimensionsUDF"},
    .doc = "Counts an XUnit's YPaths." KILN_TAKES_XUNIT,
    .forms = {{"(xunit any) -> int", .scalar = get_num_yp_dims, .prepare = kiln_prepare_xunit}},
    .examples = {{"get_num_yp_dims('/age/bucket=18-24,/geo/country=US')", .gives = "2"},
                 {"get_num_yp_dims('/G')", .gives = "0"}},
};
