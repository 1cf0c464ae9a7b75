/* The functions of Hive that it takes to write a value of any type. */
#include "core/expression_tree.h"

static kiln_status check_cast(kiln_call *call, const kiln_value *arg) {
    (void)arg;
    const kiln_type *from = call->types[0];
    const kiln_type *to = call->types[1];
    if (!kiln_can_cast(from->kind, to->kind))
        return kiln_fail(call, "cannot cast %s to %s", kiln_type_name(call, from),
                         kiln_type_name(call, to));
    return KILN_OK;
}

static kiln_status cast(kiln_call *call, const kiln_value *arg) {
    kiln_value value = arg[0];
    KILN_TRY(kiln_cast(call, &value, call->result_type));
    return kiln_return(call, value);
}

const kiln_function kiln_hive_cast = {
    .name = "cast",
    .forms = {{"(x any?, target T?) -> T", .scalar = cast, .prepare = check_cast}},
};

static kiln_status make_array(kiln_call *call, const kiln_value *arg) {
    kiln_list list = {0};
    KILN_TRY(kiln_append_all(call, &list, kiln_array(arg, call->argc)));
    return kiln_return(call, kiln_list_value(&list));
}

const kiln_function kiln_hive_array = {
    .name = "array",
    .forms = {{"(element T?, ...) -> array<T>", .scalar = make_array},
              {"() -> array<void>", .scalar = make_array}},
};

static kiln_status make_map(kiln_call *call, const kiln_value *arg) {
    kiln_dict dict = {0};
    for (uint32_t i = 0; i < arg[0].count; i++)
        KILN_TRY(kiln_put(call, &dict, kiln_item(arg[0], i), kiln_item(arg[1], i)));
    return kiln_return(call, kiln_dict_value(&dict));
}

const kiln_function kiln_hive_map = {
    .name = "map",
    .forms = {{"(keys array<K>, values array<V>) -> map<K,V>", .scalar = make_map}},
};

/* Every `stride`-th argument is a field. With a stride of 2, its name comes before it. */
static kiln_status type_fields(kiln_call *call, const kiln_value *arg, int stride) {
    kiln_type shape = {.kind = KILN_STRUCT, .count = call->argc / stride};
    kiln_member *fields = kiln_allocate(call, shape.count, sizeof *fields);
    if (fields == NULL)
        return KILN_FAILED;
    for (int i = 0; i < call->argc; i += stride) {
        kiln_buffer name = kiln_new_buffer(call);
        if (stride == 2) {
            kiln_write_lower(&name, arg[i]);
        } else {
            kiln_write_c_string(&name, "col");
            kiln_write_integer(&name, i + 1);
        }
        fields[i / stride] =
            (kiln_member){kiln_buffer_c_string(&name), call->types[i + stride - 1]};
    }
    shape.members = fields;
    const kiln_type *type = NULL;
    KILN_TRY(kiln_make_type(call, shape, &type));
    return kiln_bind(call, 'S', type);
}

static kiln_status type_struct(kiln_call *call, const kiln_value *arg) {
    return type_fields(call, arg, 1);
}

static kiln_status type_named_struct(kiln_call *call, const kiln_value *arg) {
    if (call->argc % 2 != 0)
        return kiln_fail(call, "each name needs a value");
    for (int i = 0; i < call->argc; i += 2) {
        if (!kiln_is_constant(call, i) || arg[i].kind != KILN_STRING)
            return kiln_fail(call, "argument %d must be a field's name in quotes", i + 1);
    }
    return type_fields(call, arg, 2);
}

static kiln_status make_struct(kiln_call *call, const kiln_value *arg) {
    uint32_t stride = call->argc / call->result_type->count;
    kiln_list fields = {0};
    for (uint32_t i = stride - 1; i < (uint32_t)call->argc; i += stride)
        KILN_TRY(kiln_append(call, &fields, arg[i]));
    kiln_value made;
    KILN_TRY(kiln_struct(call, fields.items, fields.count, &made));
    return kiln_return(call, made);
}

const kiln_function kiln_hive_struct = {
    .name = "struct",
    .forms = {{"(field any?, ...) -> S", .scalar = make_struct, .prepare = type_struct}},
};

const kiln_function kiln_hive_named_struct = {
    .name = "named_struct",
    .forms = {{"(name_or_value any?, ...) -> S", .scalar = make_struct,
               .prepare = type_named_struct}},
};

/* An odd digit out is the first. */
static kiln_status unhex(kiln_call *call, const kiln_value *arg) {
    kiln_buffer out = kiln_new_buffer(call);
    int byte = 0;
    for (size_t i = 0; i < arg[0].size; i++) {
        int digit = kiln_hex_digit(arg[0].bytes[i]);
        if (digit < 0)
            return KILN_OK;
        byte = byte % 16 * 16 + digit;
        if ((arg[0].size - i) % 2 == 1)
            kiln_write_byte(&out, (char)byte);
    }
    return kiln_return(call, kiln_buffer_binary(&out));
}

const kiln_function kiln_hive_unhex = {
    .name = "unhex",
    .forms = {{"(digits text) -> binary", .scalar = unhex}},
};
