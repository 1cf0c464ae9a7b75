/* Stricter than CAST, which drops a fraction, a time of day or the end of a long string. */
#include "hosts/stream/fields.h"

static kiln_value to_boolean(kiln_value text) {
    if (kiln_is_word(text, "true"))
        return kiln_boolean(true);
    return kiln_is_word(text, "false") ? kiln_boolean(false) : kiln_null();
}

static kiln_value to_integer(kiln_value text, kiln_kind kind) {
    int64_t integer = 0;
    bool fits = kiln_parse_integer(text, &integer) && kiln_integer_fits(integer, kind);
    return fits ? kiln_integer(integer) : kiln_null();
}

/* Whether a number's text has a digit other than zero past `scale` places. */
static bool has_more_places(kiln_value text, int scale) {
    size_t digits_end = 0;
    while (digits_end < text.size && kiln_to_small(text.bytes[digits_end]) != 'e')
        digits_end++;
    int64_t exponent = 0;
    kiln_parse_integer(kiln_slice(text, digits_end + 1, SIZE_MAX), &exponent);

    int64_t point = kiln_find_text(kiln_slice(text, 0, digits_end), kiln_c_string("."), 0);
    point = point < 0 ? (int64_t)digits_end : point;
    for (int64_t at = (int64_t)digits_end - 1; at >= 0; at--) {
        if (kiln_is_digit(text.bytes[at]) && text.bytes[at] != '0')
            return at - point + (at < point) - scale > exponent;
    }
    return false;
}

static bool is_too_long(kiln_value text, const kiln_type *type) {
    while (type->kind == KILN_CHAR && text.size > 0 && text.bytes[text.size - 1] == ' ')
        text.size--;
    return kiln_first_characters(text, type->length).size < text.size;
}

static bool would_lose_some(kiln_value text, const kiln_type *type) {
    switch (type->kind) {
    case KILN_DECIMAL:
        return has_more_places(text, type->scale);
    case KILN_VARCHAR:
    case KILN_CHAR:
        return is_too_long(text, type);
    case KILN_DATE:
        return text.size > strlen("yyyy-MM-dd");
    default:
        return false;
    }
}

/* Hive 4 leaves the padding out. */
static kiln_value padded(kiln_call *call, kiln_value base64) {
    if (base64.size % 4 == 0)
        return base64;
    kiln_buffer text = kiln_new_buffer(call);
    kiln_write_string(&text, base64);
    kiln_write(&text, "===", 4 - base64.size % 4);
    return kiln_buffer_string(&text);
}

static kiln_status to_binary(const stream_reader *reader, kiln_value *value) {
    if (!reader->format->sends_json) {
        kiln_buffer bytes = kiln_new_buffer(reader->call);
        bool is_base64 =
            kiln_decode_base64(&bytes, padded(reader->call, *value), KILN_BASE64_PADDED);
        *value = is_base64 ? kiln_buffer_binary(&bytes) : kiln_null();
        return reader->call->failed ? KILN_FAILED : KILN_OK;
    }
    if (kiln_find_text(*value, kiln_c_string("\uFFFD"), 0) >= 0)
        return kiln_fail(reader->call,
                         "the binary holds U+FFFD, which Hive sends in place of "
                         "bytes that are not UTF-8; %s",
                         STREAM_USE_SERDE);
    *value = kiln_binary(value->bytes, value->size);
    return KILN_OK;
}

static kiln_status convert(const stream_reader *reader, const kiln_type *type, kiln_value *value) {
    if (kiln_kind_is_integer(type->kind))
        *value = to_integer(*value, type->kind);
    else if (type->kind == KILN_BOOLEAN)
        *value = to_boolean(*value);
    else if (type->kind == KILN_BINARY)
        return to_binary(reader, value);
    else if (type->kind == KILN_VOID || would_lose_some(*value, type))
        *value = kiln_null();
    else
        return kiln_cast(reader->call, value, type);
    return KILN_OK;
}

kiln_status stream_read_primitive(const stream_reader *reader, const kiln_type *type,
                                  kiln_value *value) {
    kiln_value text = *value;
    KILN_TRY(convert(reader, type, value));
    if (!kiln_is_null(*value))
        return KILN_OK;
    return kiln_fail(reader->call, "%s cannot be read as %s%s", kiln_show(reader->call, text),
                     kiln_type_name(reader->call, type),
                     text.size == 0 ? "; NULL is written " STREAM_NULL : "");
}
