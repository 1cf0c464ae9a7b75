/* Values as text and as literals. */
#include "core/time_text.h"

/* How many bytes of a value an error message shows. */
enum { SHOWN_SIZE = 80 };

void kiln_write_as_text(kiln_buffer *out, kiln_value value) {
    switch (value.kind) {
    case KILN_BOOLEAN:
        kiln_write_c_string(out, value.boolean ? "true" : "false");
        break;
    case KILN_BIGINT:
        kiln_write_integer(out, value.integer);
        break;
    case KILN_DECIMAL:
        kiln_write_decimal(out, value);
        break;
    case KILN_FLOAT:
        kiln_write_float(out, (float)value.real);
        break;
    case KILN_DOUBLE:
        kiln_write_double(out, value.real);
        break;
    case KILN_STRING:
    case KILN_BINARY:
        kiln_write_string(out, value);
        break;
    case KILN_DATE:
        kiln_write_date(out, value.integer);
        break;
    case KILN_TIMESTAMP:
        kiln_write_timestamp(out, value, ' ');
        break;
    case KILN_INSTANT:
        kiln_write_instant(out, value);
        break;
    case KILN_YEAR_MONTH:
    case KILN_DAY_TIME:
        kiln_write_interval(out, value);
        break;
    default:
        break;
    }
}

typedef struct printer {
    kiln_buffer *out;
    size_t limit; /* loops stop once `out` is longer than this */
} printer;

static bool has_room(printer to) {
    return to.out->size <= to.limit;
}

static void print_hex_byte(printer to, uint8_t byte) {
    static const char digits[] = "0123456789ABCDEF";
    kiln_write_byte(to.out, digits[byte >> 4]);
    kiln_write_byte(to.out, digits[byte & 0xF]);
}

static void print_escaped(printer to, char c) {
    static const char special[] = "'\\\n\r\t";
    static const char letters[] = "'\\nrt";
    const char *found = memchr(special, c, sizeof special - 1);
    if (found != NULL) {
        kiln_write_byte(to.out, '\\');
        kiln_write_byte(to.out, letters[found - special]);
    } else if ((uint8_t)c < ' ' || c == 0x7F) {
        kiln_write_c_string(to.out, "\\u00");
        print_hex_byte(to, c);
    } else {
        kiln_write_byte(to.out, c);
    }
}

static void print_quoted(printer to, kiln_value value) {
    kiln_write_c_string(to.out, value.kind == KILN_BINARY ? "X'" : "'");
    if (value.kind == KILN_BINARY) {
        for (size_t i = 0; i < value.size && has_room(to); i++)
            print_hex_byte(to, value.bytes[i]);
    } else if (value.kind == KILN_STRING) {
        for (size_t i = 0; i < value.size && has_room(to); i++)
            print_escaped(to, value.bytes[i]);
    } else {
        kiln_write_as_text(to.out, value);
    }
    kiln_write_byte(to.out, '\'');
}

static kiln_member member_of(const kiln_type *type, size_t index) {
    return type != NULL && index < type->count ? type->members[index] : (kiln_member){0};
}

static void print(printer to, kiln_value value, const kiln_type *type);

static void print_member(printer to, kiln_value whole, const kiln_type *type, uint32_t index) {
    if (whole.kind == KILN_MAP) {
        print(to, kiln_key_at(whole, index), NULL);
        kiln_write_c_string(to.out, ": ");
        print(to, kiln_value_at(whole, index), member_of(type, 1).type);
        return;
    }
    kiln_member member = member_of(type, whole.kind == KILN_STRUCT ? index : 0);
    if (member.name != NULL) {
        kiln_write_c_string(to.out, member.name);
        kiln_write_c_string(to.out, ": ");
    }
    print(to, kiln_item(whole, index), member.type);
}

static void print_members(printer to, kiln_value whole, const kiln_type *type) {
    kiln_write_byte(to.out, whole.kind == KILN_ARRAY ? '[' : '{');
    if (whole.is_moved && whole.count > 0)
        kiln_write_c_string(to.out, "...");
    for (uint32_t i = 0; i < whole.count && !whole.is_moved && has_room(to); i++) {
        if (i > 0)
            kiln_write_c_string(to.out, ", ");
        print_member(to, whole, type, i);
    }
    kiln_write_byte(to.out, whole.kind == KILN_ARRAY ? ']' : '}');
}

static void print(printer to, kiln_value value, const kiln_type *type) {
    if (kiln_is_null(value))
        kiln_write_c_string(to.out, "NULL");
    else if (value.kind == KILN_BOOLEAN || kiln_kind_is_number(value.kind))
        kiln_write_as_text(to.out, value);
    else if (kiln_kind_is_primitive(value.kind))
        print_quoted(to, value);
    else if (value.kind == KILN_REFERENCE || value.kind == KILN_LOOKUP)
        kiln_write_c_string(to.out, "...");
    else
        print_members(to, value, type);
}

void kiln_write_literal(kiln_buffer *out, kiln_value value, const kiln_type *type) {
    print((printer){out, SIZE_MAX}, value, type);
}

const char *kiln_show(kiln_call *call, kiln_value value) {
    kiln_buffer out = kiln_new_buffer(call);
    print((printer){&out, SHOWN_SIZE}, value, NULL);
    if (out.size > SHOWN_SIZE) {
        /* Not in the middle of a character. */
        out.size = SHOWN_SIZE;
        while (out.size > 0 && (out.bytes[out.size] & 0xC0) == 0x80)
            out.size--;
        kiln_write_c_string(&out, "...");
    }
    return kiln_buffer_c_string(&out);
}
