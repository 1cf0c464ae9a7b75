#include "kiln.h"
#include "library/xunit/xunit.h"

static kiln_status get_all_yp_dims(kiln_call *call, const kiln_value *arg) {
    kiln_xunit xunit;
    KILN_TRY(kiln_read_xunit(call, arg[0], &xunit));
    kiln_value *dims = kiln_allocate(call, xunit.count, sizeof *dims);
    if (dims == NULL)
        return KILN_FAILED;
    for (size_t i = 0; i < xunit.count; i++)
        dims[i] = xunit.ypaths[i].dim;
    return kiln_return(call, kiln_array(dims, xunit.count));
}

const kiln_function kiln_fn_get_all_yp_dims = {
    .name = "get_all_yp_dims",
    .brickhouse = {"brickhouse.udf.xunit.GetAllYPDimsUDF"},
    .doc = "Lists the dimensions of an XUnit's YPaths, in order and with any "
           "repeats." KILN_TAKES_XUNIT,
    .forms = {{"(xunit any) -> array<string>", .scalar = get_all_yp_dims,
               .prepare = kiln_prepare_xunit}},
    .examples = {{"get_all_yp_dims('/age/bucket=18-24,/geo/country=US')",
                  .gives = "['age', 'geo']"},
                 {"get_all_yp_dims('/G')", .gives = "[]"}},
};
