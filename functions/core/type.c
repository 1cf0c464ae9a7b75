/* Making, comparing and naming types. */
#include "core/type_parser.h"

static const kiln_type primitives[] = {
    {.kind = KILN_VOID},
    {.kind = KILN_BOOLEAN},
    {.kind = KILN_TINYINT},
    {.kind = KILN_SMALLINT},
    {.kind = KILN_INT},
    {.kind = KILN_BIGINT},
    {.kind = KILN_DECIMAL, .precision = 10},
    {.kind = KILN_FLOAT},
    {.kind = KILN_DOUBLE},
    {.kind = KILN_STRING},
    {.kind = KILN_VARCHAR, .length = KILN_MAX_VARCHAR},
    {.kind = KILN_CHAR, .length = KILN_MAX_CHAR},
    {.kind = KILN_BINARY},
    {.kind = KILN_DATE},
    {.kind = KILN_TIMESTAMP},
    {.kind = KILN_INSTANT},
    {.kind = KILN_YEAR_MONTH},
    {.kind = KILN_DAY_TIME},
};

const char *const kiln_kind_names[KILN_STRUCT + 1] = {
    [KILN_VOID] = "void",
    [KILN_BOOLEAN] = "boolean",
    [KILN_TINYINT] = "tinyint",
    [KILN_SMALLINT] = "smallint",
    [KILN_INT] = "int",
    [KILN_BIGINT] = "bigint",
    [KILN_DECIMAL] = "decimal",
    [KILN_FLOAT] = "float",
    [KILN_DOUBLE] = "double",
    [KILN_STRING] = "string",
    [KILN_VARCHAR] = "varchar",
    [KILN_CHAR] = "char",
    [KILN_BINARY] = "binary",
    [KILN_DATE] = "date",
    [KILN_TIMESTAMP] = "timestamp",
    [KILN_INSTANT] = "timestamp with local time zone",
    [KILN_YEAR_MONTH] = "interval_year_month",
    [KILN_DAY_TIME] = "interval_day_time",
    [KILN_ARRAY] = "array",
    [KILN_MAP] = "map",
    [KILN_STRUCT] = "struct",
};

const kiln_type *kiln_primitive_type(kiln_kind kind) {
    return &primitives[kiln_kind_is_primitive(kind) ? kind : KILN_VOID];
}

static int depth_of(const kiln_type *type) {
    int deepest = 0;
    for (size_t i = 0; i < type->count; i++) {
        int depth = 1 + depth_of(type->members[i].type);
        deepest = depth > deepest ? depth : deepest;
    }
    return deepest;
}

kiln_status kiln_fail_for_depth(kiln_call *call) {
    return kiln_fail(call, "a type is nested more than %d levels deep", KILN_MAX_DEPTH);
}

static kiln_status check_shape(kiln_call *call, const kiln_type *shape) {
    if (shape->kind == KILN_DECIMAL && (shape->precision < 1 || shape->scale > shape->precision ||
                                        shape->precision > KILN_MAX_PRECISION))
        return kiln_fail(call, "a decimal's precision is 1 to %d, and its scale at most that",
                         KILN_MAX_PRECISION);
    if (shape->kind == KILN_VARCHAR || shape->kind == KILN_CHAR) {
        uint32_t longest = primitives[shape->kind].length;
        if (shape->length < 1 || shape->length > longest)
            return kiln_fail(call, "the length of a %s is 1 to %u", kiln_kind_names[shape->kind],
                             longest);
    }
    return depth_of(shape) > KILN_MAX_DEPTH ? kiln_fail_for_depth(call) : KILN_OK;
}

kiln_status kiln_make_type(kiln_call *call, kiln_type shape, const kiln_type **type) {
    KILN_TRY(check_shape(call, &shape));
    kiln_type *made = kiln_allocate(call, 1, sizeof *made);
    kiln_member *members = kiln_allocate(call, shape.count, sizeof *members);
    if (made == NULL || members == NULL)
        return KILN_FAILED;
    for (size_t i = 0; i < shape.count; i++) {
        members[i] = shape.members[i];
        if (members[i].name == NULL)
            continue;
        kiln_value name = kiln_string(members[i].name, strlen(members[i].name) + 1);
        KILN_TRY(kiln_copy(call, &name));
        members[i].name = name.bytes;
    }
    *made = shape;
    made->members = members;
    *type = made;
    return KILN_OK;
}

bool kiln_same_outline(const kiln_type *a, const kiln_type *b) {
    if (a->kind != b->kind || a->count != b->count)
        return false;
    for (size_t i = 0; a->kind == KILN_STRUCT && i < a->count; i++) {
        if (strcmp(a->members[i].name, b->members[i].name) != 0)
            return false;
    }
    return true;
}

bool kiln_same_type(const kiln_type *a, const kiln_type *b) {
    if (!kiln_same_outline(a, b) || a->length != b->length || a->precision != b->precision ||
        a->scale != b->scale)
        return false;
    for (size_t i = 0; i < a->count; i++) {
        if (!kiln_same_type(a->members[i].type, b->members[i].type))
            return false;
    }
    return true;
}

static void write_type(kiln_buffer *out, const kiln_type *type) {
    kiln_write_c_string(out, kiln_kind_names[type->kind]);
    if (type->kind == KILN_DECIMAL) {
        kiln_write_byte(out, '(');
        kiln_write_integer(out, type->precision);
        kiln_write_byte(out, ',');
        kiln_write_integer(out, type->scale);
        kiln_write_byte(out, ')');
    } else if (type->kind == KILN_VARCHAR || type->kind == KILN_CHAR) {
        kiln_write_byte(out, '(');
        kiln_write_integer(out, type->length);
        kiln_write_byte(out, ')');
    } else if (!kiln_kind_is_primitive(type->kind)) {
        kiln_write_byte(out, '<');
        for (size_t i = 0; i < type->count; i++) {
            if (i > 0)
                kiln_write_byte(out, ',');
            if (type->kind == KILN_STRUCT) {
                kiln_write_c_string(out, type->members[i].name);
                kiln_write_byte(out, ':');
            }
            write_type(out, type->members[i].type);
        }
        kiln_write_byte(out, '>');
    }
}

const char *kiln_type_name(kiln_call *call, const kiln_type *type) {
    kiln_buffer name = kiln_new_buffer(call);
    write_type(&name, type);
    return kiln_buffer_c_string(&name);
}
