#include "kiln.h"
#include "library/xunit/xunit.h"

static kiln_status parse_xunit_string(kiln_call *call, const kiln_value *arg) {
    kiln_xunit xunit;
    KILN_TRY(kiln_parse_xunit(call, arg[0], &xunit));
    return kiln_return_xunit(call, xunit);
}

const kiln_function kiln_fn_parse_xunit_string = {
    .name = "parse_xunit_string",
    .brickhouse = {"brickhouse.udf.xunit.ParseXUnitStructUDF"},
    .doc = "Turns the text of an XUnit into a struct. An XUnit, the row key of a data cube, is "
           "YPaths (see `parse_ypath_string`) joined by commas, or `/G`, the global XUnit, which "
           "has none. Nothing is escaped, trimmed or sorted, and malformed text is an error. "
           "Functions that take such a struct find its fields by name, and treat it as global if "
           "`is_global` is true or `ypaths` is empty.",
    .forms = {{"(xunit string) -> " KILN_XUNIT_TYPE, .scalar = parse_xunit_string}},
    .examples = {{"parse_xunit_string('/geo/country=US')",
                  .gives = "{is_global: false, ypaths: [{dim: 'geo', attributes: [{attribute_name: "
                           "'country', attribute_value: 'US'}]}]}"},
                 {"parse_xunit_string('/G')", .gives = "{is_global: true, ypaths: []}"},
                 {"parse_xunit_string('/geo')", .fails = "is not an XUnit"}},
};
