#include "kiln.h"
#include "library/xunit/xunit.h"

static kiln_status contains_only_yp_dims(kiln_call *call, const kiln_value *arg) {
    kiln_xunit xunit;
    KILN_TRY(kiln_read_xunit(call, arg[0], &xunit));
    bool is_match = xunit.count > 0 && xunit.count == arg[1].count;
    kiln_list dims = {0};
    if (is_match)
        KILN_TRY(kiln_add_all(call, &dims, arg[1]));
    for (size_t i = 0; is_match && i < xunit.count; i++)
        is_match = kiln_contains(&dims, xunit.ypaths[i].dim);
    return kiln_return(call, kiln_boolean(is_match));
}

const kiln_function kiln_fn_contains_only_yp_dims = {
    .name = "contains_only_yp_dims",
    .brickhouse = {"brickhouse.udf.xunit.WithDimensionsUDF"},
    .doc =
        "Tells whether an XUnit has as many YPaths as `dims` has elements, each with its dimension "
        "among them. It is false for the global XUnit and for NULL `dims`." KILN_TAKES_XUNIT,
    .forms = {{"(xunit any, dims array<string>?) -> boolean", .scalar = contains_only_yp_dims,
               .prepare = kiln_prepare_xunit}},
    .examples = {{"contains_only_yp_dims('/age/bucket=18-24,/geo/country=US', array('geo', 'age'))",
                  .gives = "true"},
                 {"contains_only_yp_dims('/age/bucket=18-24,/geo/country=US', array('geo'))",
                  .gives = "false"}},
};
