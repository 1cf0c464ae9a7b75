#include "kiln.h"
#include "library/xunit/xunit.h"

static kiln_status remove_yp_dim(kiln_call *call, const kiln_value *arg) {
    kiln_xunit xunit;
    KILN_TRY(kiln_read_xunit(call, arg[0], &xunit));
    kiln_xunit kept = {.ypaths = xunit.ypaths};
    for (size_t i = 0; i < xunit.count; i++) {
        if (!kiln_equal(xunit.ypaths[i].dim, arg[1]))
            kept.ypaths[kept.count++] = xunit.ypaths[i];
    }
    return kiln_return_xunit(call, kept);
}

const kiln_function kiln_fn_remove_yp_dim = {
    .name = "remove_yp_dim",
    .aliases = {"remove_ypath"},
    .brickhouse = {"brickhouse.udf.xunit.RemoveYPathDimUDF", "brickhouse.udf.xunit.RemoveYPathUDF"},
    .doc = "Gives an XUnit as a struct without its YPaths of one dimension. It is global if none "
           "remain, and a NULL `dim` removes nothing." KILN_TAKES_XUNIT,
    .forms = {{"(xunit any, dim string?) -> " KILN_XUNIT_TYPE, .scalar = remove_yp_dim,
               .prepare = kiln_prepare_xunit}},
    .examples = {{"remove_yp_dim('/age/bucket=18-24,/geo/country=US', 'age')",
                  .gives = "{is_global: false, ypaths: [{dim: 'geo', attributes: [{attribute_name: "
                           "'country', attribute_value: 'US'}]}]}"},
                 {"remove_yp_dim('/geo/country=US', 'geo')",
                  .gives = "{is_global: true, ypaths: []}"}},
};
