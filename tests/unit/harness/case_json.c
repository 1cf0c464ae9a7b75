#include "tests/unit/harness/case_json.h"

#include <yajl/yajl_parse.h>

typedef struct json_builder {
    kiln_call *call;
    kiln_list open[2 * KILN_MAX_DEPTH]; /* the members so far of each unfinished value */
    size_t depth;
} json_builder;

static int add(json_builder *builder, kiln_value value) {
    return kiln_append(builder->call, &builder->open[builder->depth], value) == KILN_OK;
}

static int add_null(void *builder) {
    return add(builder, kiln_null());
}

static int add_boolean(void *builder, int truth) {
    return add(builder, kiln_boolean(truth));
}

static int add_number(void *context, const char *text, size_t size) {
    json_builder *builder = context;
    kiln_value copy = kiln_string(text, size);
    return kiln_copy(builder->call, &copy) == KILN_OK && add(builder, copy);
}

static int add_string(void *builder, const unsigned char *text, size_t size) {
    return add_number(builder, (const char *)text, size);
}

static int start(void *context) {
    json_builder *builder = context;
    if (builder->depth + 1 == COUNT_OF(builder->open))
        return false;
    builder->open[++builder->depth] = (kiln_list){0};
    return true;
}

static int end_array(void *context) {
    json_builder *builder = context;
    kiln_list members = builder->open[builder->depth--];
    return add(builder, kiln_list_value(&members));
}

static int end_object(void *context) {
    json_builder *builder = context;
    kiln_list members = builder->open[builder->depth--];
    return add(builder, kiln_map(members.items, members.count / 2));
}

kiln_value read_json(kiln_call *call, kiln_value text, const char *place) {
    static const yajl_callbacks callbacks = {.yajl_null = add_null,
                                             .yajl_boolean = add_boolean,
                                             .yajl_number = add_number,
                                             .yajl_string = add_string,
                                             .yajl_start_map = start,
                                             .yajl_map_key = add_string,
                                             .yajl_end_map = end_object,
                                             .yajl_start_array = start,
                                             .yajl_end_array = end_array};
    json_builder builder = {.call = call};
    yajl_handle parser = yajl_alloc(&callbacks, NULL, &builder);
    bool is_json = yajl_parse(parser, (const uint8_t *)text.bytes, text.size) == yajl_status_ok &&
                   yajl_complete_parse(parser) == yajl_status_ok;
    if (!is_json)
        cr_assert_fail("%s: %s", place, yajl_get_error(parser, false, NULL, 0));
    yajl_free(parser);
    return kiln_item(kiln_list_value(&builder.open[0]), 0);
}

kiln_value json_member(kiln_value object, const char *name) {
    for (uint32_t i = 0; object.kind == KILN_MAP && i < object.count; i++) {
        if (kiln_equal(kiln_key_at(object, i), kiln_c_string(name)))
            return kiln_value_at(object, i);
    }
    return kiln_null();
}

static bool from_hex(kiln_call *call, kiln_value *value) {
    kiln_buffer out = kiln_new_buffer(call);
    for (size_t i = 0; i + 1 < value->size; i += 2) {
        int high = kiln_hex_digit(value->bytes[i]);
        int low = kiln_hex_digit(value->bytes[i + 1]);
        if (high >= 0 && low >= 0)
            kiln_write_byte(&out, (char)(high * 16 + low));
    }
    bool is_hex = 2 * out.size == value->size;
    *value = kiln_buffer_binary(&out);
    return is_hex;
}

static bool to_primitive(kiln_call *call, kiln_value *value, const kiln_type *type) {
    int64_t integer = 0;
    if (value->kind != KILN_STRING)
        return value->kind == KILN_BOOLEAN && type->kind == KILN_BOOLEAN;
    if (type->kind == KILN_BINARY)
        return from_hex(call, value);
    /* CAST would take any word for true, and drop a fraction. */
    if (type->kind == KILN_BOOLEAN && !kiln_is_word(*value, "true") &&
        !kiln_is_word(*value, "false"))
        return false;
    if (kiln_kind_is_integer(type->kind) && !kiln_parse_integer(*value, &integer))
        return false;
    return kiln_cast(call, value, type) == KILN_OK && !kiln_is_null(*value) &&
           kiln_copy(call, value) == KILN_OK;
}

static bool convert(kiln_call *call, kiln_value *value, const kiln_type *type);

static bool add_member(kiln_call *call, kiln_list *members, kiln_value json,
                       const kiln_type *type) {
    return convert(call, &json, type) && kiln_append(call, members, json) == KILN_OK;
}

static bool to_array(kiln_call *call, kiln_value *value, const kiln_type *type) {
    kiln_list items = {0};
    bool fits = value->kind == KILN_ARRAY;
    for (uint32_t i = 0; fits && i < value->count; i++)
        fits = add_member(call, &items, kiln_item(*value, i), kiln_element_type(type));
    *value = kiln_list_value(&items);
    return fits;
}

static bool to_map(kiln_call *call, kiln_value *value, const kiln_type *type) {
    kiln_list pairs = {0};
    bool fits = value->kind == KILN_MAP;
    for (uint32_t i = 0; fits && i < value->count; i++) {
        fits = add_member(call, &pairs, kiln_key_at(*value, i), kiln_key_type(type)) &&
               add_member(call, &pairs, kiln_value_at(*value, i), kiln_value_type(type));
    }
    *value = kiln_map(pairs.items, pairs.count / 2);
    return fits;
}

static bool to_struct(kiln_call *call, kiln_value *value, const kiln_type *type) {
    kiln_list fields = {0};
    bool fits = value->kind == KILN_MAP && value->count == type->count;
    for (uint32_t i = 0; fits && i < type->count; i++) {
        kiln_member field = type->members[i];
        fits = add_member(call, &fields, json_member(*value, field.name), field.type);
    }
    return fits && kiln_struct(call, fields.items, fields.count, value) == KILN_OK;
}

static bool convert(kiln_call *call, kiln_value *value, const kiln_type *type) {
    if (kiln_is_null(*value))
        return true;
    switch (type->kind) {
    case KILN_ARRAY:
        return to_array(call, value, type);
    case KILN_MAP:
        return to_map(call, value, type);
    case KILN_STRUCT:
        return to_struct(call, value, type);
    default:
        return to_primitive(call, value, type);
    }
}

kiln_value typed_value(kiln_call *call, kiln_value json, const kiln_type *type, const char *place) {
    kiln_value value = json;
    cr_assert(convert(call, &value, type), "%s: %s does not fit %s", place, kiln_show(call, json),
              kiln_type_name(call, type));
    return value;
}
