#include "library/check/relation.h"

static void write_operand(kiln_buffer *out, kiln_value operand) {
    if (kiln_is_null(operand))
        kiln_write_c_string(out, "NULL");
    else
        kiln_write_double(out, operand.real);
}

kiln_status kiln_assert_relation(kiln_call *call, const kiln_value *arg, const char *sign,
                                 bool holds) {
    kiln_buffer relation = kiln_new_buffer(call);
    write_operand(&relation, arg[0]);
    kiln_write_c_string(&relation, sign);
    write_operand(&relation, arg[1]);
    if (!holds || kiln_is_null(arg[0]) || kiln_is_null(arg[1]))
        return kiln_fail(call, "%s is not true", kiln_buffer_c_string(&relation));
    return kiln_return(call, kiln_buffer_string(&relation));
}
