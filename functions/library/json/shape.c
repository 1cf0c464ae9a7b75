#include "library/json/shape.h"

#include "library/json/camel.h"
#include "library/json/writer.h"

static kiln_status make_shape(kiln_call *call, const kiln_type *type, bool is_outermost,
                              json_shape *shape);

static kiln_value key_of(kiln_call *call, const json_shape *shape, uint32_t field) {
    kiln_value name = kiln_c_string(shape->type->members[field].name);
    if (!shape->is_camel)
        return name;
    kiln_buffer key = kiln_new_buffer(call);
    json_write_camel_case(&key, name);
    return kiln_buffer_string(&key);
}

static kiln_status add_target(kiln_call *call, json_shape *shape, kiln_value key, uint32_t field,
                              bool is_fallback) {
    size_t place = 2 * (size_t)field + is_fallback;
    shape->targets[place] = (json_target){field, is_fallback, json_find_target(shape, key)};
    shape->key_sizes |= UINT64_C(1) << key.size % 64;
    shape->has_fallbacks |= is_fallback;
    return kiln_put(call, &shape->places, key, kiln_integer((int64_t)place));
}

static kiln_status name_fields(kiln_call *call, json_shape *shape, bool is_outermost) {
    uint32_t count = shape->type->count;
    shape->targets = kiln_allocate(call, 2 * (size_t)count, sizeof *shape->targets);
    if (shape->targets == NULL)
        return KILN_FAILED;
    for (uint32_t field = 0; field < count; field++) {
        kiln_value name = kiln_c_string(shape->type->members[field].name);
        kiln_value key = key_of(call, shape, field);
        KILN_TRY(add_target(call, shape, key, field, false));
        if (!is_outermost && !kiln_equal(key, name))
            KILN_TRY(add_target(call, shape, name, field, true));
    }
    for (uint32_t field = 0; field < count; field++) {
        kiln_value key = key_of(call, shape, field);
        kiln_buffer label = kiln_new_buffer(call);
        json_write_string(&label, key);
        kiln_write_byte(&label, ':');
        shape->members[field].label = kiln_buffer_string(&label);
        shape->members[field].labelled = json_find_target(shape, key);
    }
    return call->failed ? KILN_FAILED : KILN_OK;
}

static kiln_status make_members(kiln_call *call, json_shape *shape, const kiln_member *members,
                                uint32_t count) {
    shape->members = kiln_allocate(call, count, sizeof *shape->members);
    if (shape->members == NULL)
        return KILN_FAILED;
    for (uint32_t i = 0; i < count; i++) {
        shape->members[i] = (json_shape){.is_camel = shape->is_camel};
        KILN_TRY(make_shape(call, members[i].type, false, &shape->members[i]));
    }
    return KILN_OK;
}

static kiln_status make_shape(kiln_call *call, const kiln_type *type, bool is_outermost,
                              json_shape *shape) {
    shape->kind = type->kind;
    shape->type = type;
    switch (type->kind) {
    case KILN_ARRAY:
        return make_members(call, shape, type->members, 1);
    case KILN_MAP:
        /* Void is the key type of an empty literal. */
        if (kiln_key_type(type)->kind != KILN_STRING && kiln_key_type(type)->kind != KILN_VOID)
            return kiln_fail(call, "a map's keys must be of type string, but those of %s are not",
                             kiln_type_name(call, type));
        return make_members(call, shape, type->members + 1, 1);
    case KILN_STRUCT:
        KILN_TRY(make_members(call, shape, type->members, type->count));
        return name_fields(call, shape, is_outermost);
    case KILN_YEAR_MONTH:
    case KILN_DAY_TIME:
        return kiln_fail(call, "JSON has no form for %s", kiln_type_name(call, type));
    default:
        return KILN_OK;
    }
}

kiln_status json_make_shape(kiln_call *call, const kiln_type *type, bool is_camel,
                            json_shape *shape) {
    *shape = (json_shape){.is_camel = is_camel};
    return make_shape(call, type, true, shape);
}
