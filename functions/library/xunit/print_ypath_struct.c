#include "kiln.h"
#include "library/xunit/xunit.h"

static kiln_status print_ypath_struct(kiln_call *call, const kiln_value *arg) {
    kiln_ypath ypath;
    KILN_TRY(kiln_read_ypath(call, arg[0], &ypath));
    kiln_buffer out = kiln_new_buffer(call);
    kiln_write_ypath(&out, ypath);
    return kiln_return(call, kiln_buffer_string(&out));
}

const kiln_function kiln_fn_print_ypath_struct = {
    .name = "print_ypath_struct",
    .brickhouse = {"brickhouse.udf.xunit.PrintYPathStructUDF"},
    .doc = "Turns a YPath struct, such as `parse_ypath_string` gives, into text. A NULL attribute "
           "value prints as `null`, and any other NULL inside is an error.",
    .forms = {{"(ypath any) -> string", .scalar = print_ypath_struct,
               .prepare = kiln_prepare_ypath_struct}},
    .examples = {{"print_ypath_struct(named_struct('dim', 'geo', 'attributes', "
                  "array(named_struct('attribute_name', 'country', 'attribute_value', 'US'))))",
                  .gives = "'/geo/country=US'"}},
};
