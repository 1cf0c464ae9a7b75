/* Escapes, and nested values that are parted by separators, as LazySimpleSerDe has them. */
#include "hosts/stream/fields.h"

static const char *find_unescaped(kiln_value text, char separator) {
    for (size_t at = 0; at < text.size; at += text.bytes[at] == '\\' ? 2 : 1) {
        if (text.bytes[at] == separator)
            return text.bytes + at;
    }
    return NULL;
}

kiln_value stream_take_piece(const stream_reader *reader, kiln_value *rest, int level) {
    kiln_value text = *rest;
    char separator = stream_separator(level);
    const char *found = reader->format->escaping == STREAM_VALUE_ESCAPING
                            ? find_unescaped(text, separator)
                            : memchr(text.bytes, separator, text.size);
    if (found == NULL) {
        *rest = kiln_null();
        return text;
    }
    size_t size = (size_t)(found - text.bytes);
    *rest = kiln_string(found + 1, text.size - size - 1);
    return kiln_string(text.bytes, size);
}

/* What a backslash and `c` stand for; -1 if for themselves. */
static int meaning_of(char c, stream_escaping escaping) {
    if (c == 'n' || c == 'r')
        return c == 'n' ? '\n' : '\r';
    if (escaping == STREAM_VALUE_ESCAPING || c == '\\')
        return (uint8_t)c;
    return c == 't' ? '\t' : -1;
}

static kiln_status unescape(const stream_reader *reader, kiln_value *text) {
    if (memchr(text->bytes, '\\', text->size) == NULL)
        return KILN_OK;
    char *plain = kiln_allocate(reader->call, text->size, 1);
    if (plain == NULL)
        return KILN_FAILED;
    size_t size = 0;
    for (size_t at = 0; at < text->size; at++) {
        bool is_escape = text->bytes[at] == '\\' && at + 1 < text->size;
        int meaning = is_escape ? meaning_of(text->bytes[at + 1], reader->format->escaping) : -1;
        plain[size++] = (char)(meaning < 0 ? text->bytes[at] : meaning);
        at += meaning >= 0;
    }
    *text = kiln_string(plain, size);
    return KILN_OK;
}

static kiln_status read_at_level(const stream_reader *reader, kiln_value text, int level,
                                 const kiln_type *type, kiln_value *value);

static kiln_status read_array(const stream_reader *reader, kiln_value text, int level,
                              const kiln_type *type, kiln_value *array) {
    kiln_list items = {0};
    for (kiln_value rest = text; text.size > 0 && !kiln_is_null(rest);) {
        kiln_value item = stream_take_piece(reader, &rest, level);
        KILN_TRY(read_at_level(reader, item, level + 1, kiln_element_type(type), &item));
        KILN_TRY(kiln_append(reader->call, &items, item));
    }
    *array = kiln_list_value(&items);
    return KILN_OK;
}

static kiln_status fail_for_shape(const stream_reader *reader, kiln_value text,
                                  const kiln_type *type) {
    return kiln_fail(reader->call, "%s is not a %s in the format %s", kiln_show(reader->call, text),
                     kiln_type_name(reader->call, type), reader->format->name);
}

static kiln_status read_map(const stream_reader *reader, kiln_value text, int level,
                            const kiln_type *type, kiln_value *map) {
    kiln_dict entries = {0};
    for (kiln_value rest = text; text.size > 0 && !kiln_is_null(rest);) {
        kiln_value value = stream_take_piece(reader, &rest, level);
        kiln_value key = stream_take_piece(reader, &value, level + 1);
        if (kiln_is_null(value))
            return fail_for_shape(reader, text, type);
        KILN_TRY(read_at_level(reader, key, level + 2, kiln_key_type(type), &key));
        KILN_TRY(read_at_level(reader, value, level + 2, kiln_value_type(type), &value));
        KILN_TRY(kiln_put(reader->call, &entries, key, value));
    }
    *map = kiln_dict_value(&entries);
    return KILN_OK;
}

static kiln_status read_struct(const stream_reader *reader, kiln_value text, int level,
                               const kiln_type *type, kiln_value *made) {
    kiln_list fields = {0};
    kiln_value rest = text;
    for (uint32_t i = 0; i < type->count; i++) {
        if (kiln_is_null(rest))
            return fail_for_shape(reader, text, type);
        kiln_value field = stream_take_piece(reader, &rest, level);
        KILN_TRY(read_at_level(reader, field, level + 1, type->members[i].type, &field));
        KILN_TRY(kiln_append(reader->call, &fields, field));
    }
    if (!kiln_is_null(rest))
        return fail_for_shape(reader, text, type);
    return kiln_struct(reader->call, fields.items, fields.count, made);
}

static kiln_status read_at_level(const stream_reader *reader, kiln_value text, int level,
                                 const kiln_type *type, kiln_value *value) {
    if (stream_is_null(text)) {
        *value = kiln_null();
        return KILN_OK;
    }
    if (kiln_kind_is_primitive(type->kind)) {
        *value = text;
        if (reader->format->escaping == STREAM_VALUE_ESCAPING)
            KILN_TRY(unescape(reader, value));
        return type->kind == KILN_STRING ? KILN_OK : stream_read_primitive(reader, type, value);
    }
    if (reader->format->sends_json)
        return stream_read_json(reader, text, type, value);
    if (type->kind == KILN_ARRAY)
        return read_array(reader, text, level, type, value);
    return (type->kind == KILN_MAP ? read_map : read_struct)(reader, text, level, type, value);
}

kiln_status stream_read_field(const stream_reader *reader, kiln_value text, const kiln_type *type,
                              kiln_value *value) {
    if (reader->format->escaping == STREAM_LINE_ESCAPING)
        KILN_TRY(unescape(reader, &text));
    if (type->kind == KILN_STRING && reader->format->escaping != STREAM_VALUE_ESCAPING) {
        *value = stream_is_null(text) ? kiln_null() : text;
        return KILN_OK;
    }
    return read_at_level(reader, text, 1, type, value);
}
