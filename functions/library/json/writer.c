#include "library/json/writer.h"

#include "library/json/camel.h"
#include "library/json/scan.h"

#include <math.h>

static void write_escape(kiln_buffer *out, char special) {
    static const char letters[] = {['\b'] = 'b', ['\t'] = 't', ['\n'] = 'n', ['\f'] = 'f',
                                   ['\r'] = 'r', ['"'] = '"',  ['\\'] = '\\'};
    static const char hex[] = "0123456789ABCDEF";
    uint8_t byte = (uint8_t)special;
    if (letters[byte] != '\0')
        kiln_write(out, (char[]){'\\', letters[byte]}, 2);
    else
        kiln_write(out, (char[]){'\\', 'u', '0', '0', hex[byte >> 4], hex[byte & 15]}, 6);
}

static void write_escaped(kiln_buffer *out, const char *at, const char *end) {
    kiln_write_byte(out, '"');
    for (;;) {
        const char *special = json_find_special(at, end);
        kiln_write(out, at, (size_t)(special - at));
        if (special == end)
            break;
        write_escape(out, *special);
        at = special + 1;
    }
    kiln_write_byte(out, '"');
}

/* Copies the first and last `width` bytes, which may overlap, and marks the special ones. */
static inline json_words copy_ends(char *to, const char *from, size_t size, size_t width) {
    const uint64_t spaces = UINT64_C(0x2020202020202020);
    uint64_t first = spaces, last = spaces;
    memcpy(&first, from, width);
    memcpy(&last, from + size - width, width);
    memcpy(to, &first, width);
    memcpy(to + size - width, &last, width);
    return json_mark_special((json_chunk)(json_words){first, last});
}

/* Copies text, and tells whether it needed no escapes. */
static inline bool copy_plain(char *to, const char *from, size_t size) {
    json_words marks = {0};
    if (size >= 8) {
        for (size_t at = 0; at + JSON_CHUNK < size; at += JSON_CHUNK)
            marks |= copy_ends(to + at, from + at, JSON_CHUNK, 8);
        size_t tail = size > JSON_CHUNK ? size - JSON_CHUNK : 0;
        marks |= copy_ends(to + tail, from + tail, size - tail, 8);
    } else if (size >= 4) {
        marks = copy_ends(to, from, size, 4);
    } else {
        for (size_t at = 0; at < size; at++) {
            to[at] = from[at];
            marks[0] |= json_is_special(from[at]);
        }
    }
    return (marks[0] | marks[1]) == 0;
}

void json_write_string(kiln_buffer *out, kiln_value text) {
    size_t size = text.size;
    char *to = kiln_room(out, size + 2);
    if (to == NULL)
        return;
    if (!copy_plain(to + 1, text.bytes, size)) {
        write_escaped(out, text.bytes, text.bytes + size);
        return;
    }
    to[0] = to[size + 1] = '"';
    out->size += size + 2;
}

void json_write_real(kiln_buffer *out, kiln_value real) {
    bool is_quoted = !isfinite(real.real);
    if (is_quoted)
        kiln_write_byte(out, '"');
    if (real.kind == KILN_FLOAT)
        kiln_write_float(out, (float)real.real);
    else
        kiln_write_double(out, real.real);
    if (is_quoted)
        kiln_write_byte(out, '"');
}

static kiln_value without_padding(kiln_value text) {
    while (text.size > 0 && text.bytes[text.size - 1] == ' ')
        text.size--;
    return text;
}

/* A binary, date or timestamp, whose text never needs escapes. */
static void write_quoted(kiln_buffer *out, kiln_value value) {
    kiln_write_byte(out, '"');
    if (value.kind == KILN_BINARY) {
        kiln_write_base64(out, value.bytes, value.size);
    } else if (value.kind == KILN_DATE) {
        kiln_write_date(out, value.integer);
    } else {
        kiln_write_timestamp(out, value, 'T');
        kiln_write_byte(out, 'Z');
    }
    kiln_write_byte(out, '"');
}

static void write_array(kiln_buffer *out, const json_shape *shape, kiln_value array) {
    kiln_write_byte(out, '[');
    for (uint32_t i = 0; i < array.count; i++) {
        if (i > 0)
            kiln_write_byte(out, ',');
        json_write(out, shape->members, kiln_item(array, i));
    }
    kiln_write_byte(out, ']');
}

static void write_map(kiln_buffer *out, const json_shape *shape, kiln_value map) {
    kiln_buffer camel = kiln_new_buffer(out->call);
    kiln_write_byte(out, '{');
    for (uint32_t i = 0; i < map.count; i++) {
        /* A key must be a string, and "null" is what Java makes of a NULL. */
        kiln_value key = kiln_key_at(map, i);
        if (kiln_is_null(key))
            key = kiln_c_string("null");
        if (shape->is_camel) {
            camel.size = 0;
            json_write_camel_case(&camel, key);
            key = kiln_buffer_string(&camel);
        }
        if (i > 0)
            kiln_write_byte(out, ',');
        json_write_string(out, key);
        kiln_write_byte(out, ':');
        json_write(out, shape->members, kiln_value_at(map, i));
    }
    kiln_write_byte(out, '}');
}

static void write_struct(kiln_buffer *out, const json_shape *shape, kiln_value fields) {
    kiln_write_byte(out, '{');
    for (uint32_t i = 0; i < shape->type->count; i++) {
        if (i > 0)
            kiln_write_byte(out, ',');
        kiln_write_string(out, shape->members[i].label);
        json_write(out, &shape->members[i], kiln_item(fields, i));
    }
    kiln_write_byte(out, '}');
}

void json_write(kiln_buffer *out, const json_shape *shape, kiln_value value) {
    switch (kiln_is_null(value) ? KILN_VOID : shape->kind) {
    case KILN_VOID:
        kiln_write_c_string(out, "null");
        break;
    case KILN_BOOLEAN:
        kiln_write_c_string(out, value.boolean ? "true" : "false");
        break;
    case KILN_TINYINT:
    case KILN_SMALLINT:
    case KILN_INT:
    case KILN_BIGINT:
        kiln_write_integer(out, value.integer);
        break;
    case KILN_DECIMAL:
        kiln_write_decimal(out, value);
        break;
    case KILN_FLOAT:
    case KILN_DOUBLE:
        json_write_real(out, value);
        break;
    case KILN_STRING:
    case KILN_VARCHAR:
        json_write_string(out, value);
        break;
    case KILN_CHAR:
        json_write_string(out, without_padding(value));
        break;
    case KILN_ARRAY:
        write_array(out, shape, value);
        break;
    case KILN_MAP:
        write_map(out, shape, value);
        break;
    case KILN_STRUCT:
        write_struct(out, shape, value);
        break;
    default:
        write_quoted(out, value);
    }
}
