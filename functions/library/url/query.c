#include "library/url/query.h"

kiln_value url_query(kiln_value url) {
    kiln_value rest = text_before(url, '#');
    kiln_skip_bytes(&rest, text_before(rest, '?').size);
    return kiln_take_byte(&rest, '?') ? rest : kiln_null();
}

bool take_parameter(kiln_value *query, url_parameter *parameter) {
    if (kiln_is_null(*query))
        return false;
    kiln_value whole = text_before(*query, '&');
    kiln_value name = text_before(whole, '=');
    *parameter = (url_parameter){whole, name, kiln_slice(whole, name.size + 1, SIZE_MAX)};
    *query = whole.size < query->size ? kiln_slice(*query, whole.size + 1, SIZE_MAX) : kiln_null();
    return true;
}

/* The byte that the `%` at `at` stands for, or -1. */
static inline int escaped_byte(kiln_value text, size_t at) {
    if (text.size - at < 3)
        return -1;
    int high = kiln_hex_digit(text.bytes[at + 1]);
    int low = kiln_hex_digit(text.bytes[at + 2]);
    return high < 0 || low < 0 ? -1 : high * 16 + low;
}

int64_t find_broken_escape(kiln_value text) {
    for (size_t at = 0; at < text.size; at++) {
        if (text.bytes[at] == '%' && escaped_byte(text, at) < 0)
            return (int64_t)at;
    }
    return -1;
}

kiln_value decode_url_text(kiln_call *call, kiln_value text) {
    size_t size = 0;
    while (size < text.size && text.bytes[size] != '%' && text.bytes[size] != '+')
        size++;
    if (size == text.size)
        return kiln_repair_text(call, text);
    char *decoded = kiln_allocate(call, text.size, 1);
    if (decoded == NULL)
        return kiln_c_string("");
    memcpy(decoded, text.bytes, size);
    for (size_t at = size; at < text.size; at++) {
        char byte = text.bytes[at];
        int escaped = byte == '%' ? escaped_byte(text, at) : -1;
        if (escaped >= 0) {
            byte = (char)escaped;
            at += 2;
        } else if (byte == '+') {
            byte = ' ';
        }
        decoded[size++] = byte;
    }
    return kiln_repair_text(call, kiln_string(decoded, size));
}
