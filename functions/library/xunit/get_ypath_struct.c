#include "kiln.h"
#include "library/xunit/xunit.h"

static kiln_status get_ypath_struct(kiln_call *call, const kiln_value *arg) {
    kiln_xunit xunit;
    KILN_TRY(kiln_read_xunit(call, arg[0], &xunit));
    const kiln_ypath *ypath = kiln_find_ypath(xunit, arg[1]);
    return ypath == NULL ? KILN_OK : kiln_return_ypath(call, *ypath);
}

const kiln_function kiln_fn_get_ypath_struct = {
    .name = "get_ypath_struct",
    .brickhouse = {"brickhouse.udf.xunit.GetYPathStructUDF"},
    .doc = "Gives an XUnit's first YPath of a dimension as a struct, or NULL." KILN_TAKES_XUNIT,
    .forms = {{"(xunit any, dim string) -> " KILN_YPATH_TYPE, .scalar = get_ypath_struct,
               .prepare = kiln_prepare_xunit}},
    .examples =
        {{"get_ypath_struct('/age/bucket=18-24,/geo/country=US', 'geo')",
          .gives =
              "{dim: 'geo', attributes: [{attribute_name: 'country', attribute_value: 'US'}]}"},
         {"get_ypath_struct('/age/bucket=18-24,/geo/country=US', 'os')", .gives = "NULL"}},
};
