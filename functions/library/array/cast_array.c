#include "kiln.h"

static kiln_status bind_target(kiln_call *call, const kiln_value *arg) {
    const kiln_type *from = kiln_variable(call, 'P');
    const kiln_type *to = NULL;
    KILN_TRY(kiln_parse_type(call, arg[1].bytes, arg[1].size, &to));
    if (!kiln_kind_is_primitive(to->kind) || !kiln_can_cast(from->kind, to->kind))
        return kiln_fail(call, "cannot cast elements from %s to %s", kiln_type_name(call, from),
                         kiln_type_name(call, to));
    return kiln_bind(call, 'Q', to);
}

static bool read_number(kiln_value text, kiln_kind kind, kiln_value *number) {
    if (kiln_kind_is_integer(kind)) {
        *number = kiln_integer(0);
        return kiln_parse_integer(text, &number->integer) &&
               kiln_integer_fits(number->integer, kind);
    }
    double real = 0;
    bool is_read = kiln_parse_double(text, &real);
    *number = kind == KILN_FLOAT ? kiln_float((float)real) : kiln_double(real);
    return is_read;
}

/* Stricter than CAST, which gives NULL for a bad number and true for most words. */
static kiln_status cast_string(kiln_call *call, kiln_value *value, const kiln_type *to) {
    kiln_value text = *value;
    if (to->kind == KILN_BOOLEAN) {
        *value = kiln_boolean(kiln_equal(text, kiln_c_string("true")));
        return KILN_OK;
    }
    if (!kiln_kind_is_number(to->kind) || to->kind == KILN_DECIMAL)
        return kiln_cast(call, value, to);
    if (read_number(text, to->kind, value))
        return KILN_OK;
    return kiln_fail(call, "cannot read %s as %s", kiln_show(call, text), kiln_type_name(call, to));
}

static kiln_status cast_array(kiln_call *call, const kiln_value *arg) {
    bool has_strings = kiln_variable(call, 'P')->kind == KILN_STRING;
    const kiln_type *to = kiln_element_type(call->result_type);
    kiln_list cast = {0};
    KILN_TRY(kiln_append_all(call, &cast, arg[0]));
    for (uint32_t i = 0; i < cast.count; i++) {
        kiln_value *item = &cast.items[i];
        if (!kiln_is_null(*item))
            KILN_TRY(has_strings ? cast_string(call, item, to) : kiln_cast(call, item, to));
    }
    return kiln_return(call, kiln_list_value(&cast));
}

const kiln_function kiln_fn_cast_array = {
    .name = "cast_array",
    .brickhouse = {"brickhouse.udf.collect.CastArrayUDF"},
    .doc = "Casts each element of `a` to the primitive `type`. NULLs stay NULL. It follows CAST, "
           "except for elements of type string: one that cannot be read as the integer, float or "
           "double wanted is an error, and only `true` is true. An integer may have a sign, but "
           "no spaces or fraction.",
    .forms = {{"(a array<P>[, type const string = 'string']) -> array<Q>", .scalar = cast_array,
               .prepare = bind_target}},
    .examples = {{"cast_array(array(1, 2))", .gives = "['1', '2']"},
                 {"cast_array(array('7', '-3'), 'int')", .gives = "[7, -3]"},
                 {"cast_array(array('one'), 'int')", .fails = "cannot read 'one' as int"}},
};
