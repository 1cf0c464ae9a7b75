#include "kiln.h"
#include "library/xunit/xunit.h"

static kiln_status get_ypath_attribute(kiln_call *call, const kiln_value *arg) {
    kiln_xunit xunit;
    KILN_TRY(kiln_read_xunit(call, arg[0], &xunit));
    const kiln_ypath *ypath = kiln_find_ypath(xunit, arg[1]);
    kiln_value name = call->argc > 2 ? arg[2] : arg[1];
    for (int64_t i = 0; ypath != NULL && i < ypath->attributes.count; i += 2) {
        if (kiln_equal(kiln_item(ypath->attributes, i), name))
            return kiln_return(call, kiln_item(ypath->attributes, i + 1));
    }
    return KILN_OK;
}

const kiln_function kiln_fn_get_ypath_attribute = {
    .name = "get_ypath_attribute",
    .brickhouse = {"brickhouse.udf.xunit.GetYPathAttributeUDF"},
    .doc = "Gives the value of an attribute in an XUnit's first YPath of a dimension, or NULL. "
           "`name` defaults to `dim`." KILN_TAKES_XUNIT,
    .forms = {{"(xunit any, dim string[, name string]) -> string", .scalar = get_ypath_attribute,
               .prepare = kiln_prepare_xunit}},
    .examples = {{"get_ypath_attribute('/age/bucket=18-24,/geo/country=US', 'geo', 'country')",
                  .gives = "'US'"},
                 {"get_ypath_attribute('/brand/brand=Acme', 'brand')", .gives = "'Acme'"}},
};
