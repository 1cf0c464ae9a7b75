#include "kiln.h"
#include "library/xunit/xunit.h"

static kiln_status parse_ypath_string(kiln_call *call, const kiln_value *arg) {
    kiln_ypath ypath;
    KILN_TRY(kiln_parse_ypath(call, arg[0], &ypath));
    return kiln_return_ypath(call, ypath);
}

const kiln_function kiln_fn_parse_ypath_string = {
    .name = "parse_ypath_string",
    .brickhouse = {"brickhouse.udf.xunit.ParseYPathStructUDF"},
    .doc = "Turns the text of a YPath into a struct. A YPath, such as `/geo/country=US/state=CA`, "
           "is a dimension and one or more attributes, each with a name and a value that are not "
           "empty; other text is an error. Functions that take such a struct find its fields by "
           "name. It may have no attributes, and only `attribute_value` may be NULL.",
    .forms = {{"(ypath string) -> " KILN_YPATH_TYPE, .scalar = parse_ypath_string}},
    .examples =
        {{"parse_ypath_string('/geo/country=US')",
          .gives =
              "{dim: 'geo', attributes: [{attribute_name: 'country', attribute_value: 'US'}]}"},
         {"parse_ypath_string('/url/q=a=b')", .fails = "an attribute must be name=value"}},
};
