/* Values as HiveQL that every engine reads alike. */
#include "packager/smoke/smoke.h"

#include <math.h>

/* A longer string is compared by its checksum. */
enum { LONGEST_SHOWN = 200 };

static const char *printed(kiln_call *call, kiln_value value) {
    kiln_buffer out = kiln_new_buffer(call);
    kiln_write_literal(&out, value, NULL);
    return formatted("%s", kiln_buffer_c_string(&out));
}

static const char *quoted_text(kiln_call *call, kiln_value value) {
    kiln_buffer text = kiln_new_buffer(call);
    kiln_write_as_text(&text, value);
    return printed(call, kiln_buffer_string(&text));
}

static const char *collection_literal(kiln_call *call, kiln_value value, const kiln_type *type) {
    string_list parts = {0};
    for (uint32_t i = 0; i < value.count; i++) {
        if (type->kind == KILN_MAP) {
            LIST_ADD(&parts, literal_of(call, kiln_key_at(value, i), kiln_key_type(type)));
            LIST_ADD(&parts, literal_of(call, kiln_value_at(value, i), kiln_value_type(type)));
            continue;
        }
        kiln_member member = type->members[type->kind == KILN_STRUCT ? i : 0];
        if (member.name != NULL)
            LIST_ADD(&parts, printed(call, kiln_c_string(member.name)));
        LIST_ADD(&parts, literal_of(call, kiln_item(value, i), member.type));
    }
    const char *maker = type->kind == KILN_ARRAY ? "array"
                        : type->kind == KILN_MAP ? "map"
                                                 : "named_struct";
    return formatted("%s(%s)", maker, join(&parts, ", "));
}

const char *literal_of(kiln_call *call, kiln_value value, const kiln_type *type) {
    bool is_plain =
        type->kind == KILN_STRING || type->kind == KILN_INT || type->kind == KILN_BOOLEAN;
    if (kiln_is_null(value) || is_plain)
        return printed(call, value);
    if (!kiln_kind_is_primitive(type->kind))
        return collection_literal(call, value, type);
    if (type->kind == KILN_BINARY)
        return formatted("unhex(%s)", printed(call, value) + strlen("X"));
    return formatted("CAST(%s AS %s)", quoted_text(call, value), kiln_type_name(call, type));
}

static const char *has_members(kiln_call *call, const char *subject, kiln_value value,
                               const kiln_type *type) {
    string_list conditions = {0};
    LIST_ADD(&conditions, type->kind == KILN_STRUCT
                              ? formatted("%s IS NOT NULL", subject)
                              : formatted("size(%s) = %u", subject, value.count));
    for (uint32_t i = 0; i < value.count; i++) {
        if (type->kind != KILN_MAP) {
            kiln_member member = type->members[type->kind == KILN_STRUCT ? i : 0];
            const char *path = member.name != NULL ? formatted("%s.`%s`", subject, member.name)
                                                   : formatted("%s[%u]", subject, i);
            LIST_ADD(&conditions, has_value(call, path, kiln_item(value, i), member.type));
        } else if (!kiln_is_null(kiln_key_at(value, i))) {
            const char *key = literal_of(call, kiln_key_at(value, i), kiln_key_type(type));
            LIST_ADD(&conditions, has_value(call, formatted("%s[%s]", subject, key),
                                            kiln_value_at(value, i), kiln_value_type(type)));
        }
    }
    return join(&conditions, " AND ");
}

static bool is_short_ascii(kiln_value text) {
    for (uint32_t i = 0; i < text.size; i++) {
        if ((unsigned char)text.bytes[i] < ' ' || (unsigned char)text.bytes[i] > '~')
            return false;
    }
    return text.size <= LONGEST_SHOWN;
}

static const char *has_bytes(kiln_call *call, const char *subject, kiln_value value) {
    if (value.kind == KILN_STRING && is_short_ascii(value))
        return formatted("%s = %s", subject, printed(call, value));
    buffer bytes = {0};
    append_bytes(&bytes, value.size > 0 ? value.bytes : "", value.size);
    return formatted("sha2(%s, 256) = '%s'", subject, sha256_of(bytes));
}

const char *has_value(kiln_call *call, const char *subject, kiln_value value,
                      const kiln_type *type) {
    if (kiln_is_null(value))
        return formatted("%s IS NULL", subject);
    if (!kiln_kind_is_primitive(type->kind))
        return has_members(call, subject, value, type);
    if (value.kind == KILN_STRING || value.kind == KILN_BINARY)
        return has_bytes(call, subject, value);
    if (value.kind == KILN_BOOLEAN || value.kind == KILN_BIGINT)
        return formatted("%s = %s", subject, printed(call, value));
    if (value.kind == KILN_DECIMAL)
        return formatted("%s = %s", subject, literal_of(call, value, type));
    /* A node's maths library may round the last digits differently from this machine's. */
    if (kiln_kind_is_number(value.kind) && isfinite(value.real)) {
        double tolerance = fabs(value.real) * (value.kind == KILN_FLOAT ? 1e-6 : 1e-9);
        return formatted("abs(%s - %.16e) <= %.0e", subject, value.real, tolerance);
    }
    return formatted("CAST(%s AS string) = %s", subject, quoted_text(call, value));
}
