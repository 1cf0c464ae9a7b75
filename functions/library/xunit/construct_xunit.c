#include "kiln.h"
#include "library/xunit/xunit.h"

static kiln_status construct_xunit(kiln_call *call, const kiln_value *arg) {
    kiln_xunit xunit = {.ypaths = kiln_allocate(call, arg[0].count, sizeof(kiln_ypath))};
    if (xunit.ypaths == NULL)
        return KILN_FAILED;
    for (int64_t i = 0; i < arg[0].count; i++) {
        kiln_value given = kiln_item(arg[0], i);
        if (!kiln_is_null(given))
            KILN_TRY(kiln_read_ypath(call, given, &xunit.ypaths[xunit.count++]));
    }
    return kiln_return_xunit(call, xunit);
}

const kiln_function kiln_fn_construct_xunit = {
    .name = "construct_xunit",
    .brickhouse = {"brickhouse.udf.xunit.ConstructXUnitUDF"},
    .doc = "Makes an XUnit struct from YPaths, in the order given. NULL elements are skipped, and "
           "with no YPaths it is global." KILN_TAKES_YPATH,
    .forms = {{"(ypaths array<T>) -> " KILN_XUNIT_TYPE, .scalar = construct_xunit,
               .prepare = kiln_prepare_ypath_array}},
    .examples = {{"construct_xunit(array('/geo/country=US', NULL))",
                  .gives = "{is_global: false, ypaths: [{dim: 'geo', attributes: [{attribute_name: "
                           "'country', attribute_value: 'US'}]}]}"}},
};
