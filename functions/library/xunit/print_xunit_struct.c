#include "kiln.h"
#include "library/xunit/xunit.h"

static kiln_status print_xunit_struct(kiln_call *call, const kiln_value *arg) {
    kiln_xunit xunit;
    KILN_TRY(kiln_read_xunit(call, arg[0], &xunit));
    if (xunit.count == 0)
        return kiln_return(call, kiln_c_string(KILN_GLOBAL_XUNIT));
    kiln_buffer out = kiln_new_buffer(call);
    for (size_t i = 0; i < xunit.count; i++) {
        if (i > 0)
            kiln_write_byte(&out, ',');
        kiln_write_ypath(&out, xunit.ypaths[i]);
    }
    return kiln_return(call, kiln_buffer_string(&out));
}

const kiln_function kiln_fn_print_xunit_struct = {
    .name = "print_xunit_struct",
    .brickhouse = {"brickhouse.udf.xunit.PrintXUnitStructUDF"},
    .doc = "Turns an XUnit struct, such as `parse_xunit_string` gives, into text. A NULL attribute "
           "value prints as `null`, and any other NULL inside is an error.",
    .forms = {{"(xunit any) -> string", .scalar = print_xunit_struct,
               .prepare = kiln_prepare_xunit_struct}},
    .examples = {{"print_xunit_struct(named_struct('is_global', false, 'ypaths', "
                  "array(named_struct('dim', 'geo', 'attributes', "
                  "array(named_struct('attribute_name', 'country', 'attribute_value', 'US'))))))",
                  .gives = "'/geo/country=US'"}},
};
