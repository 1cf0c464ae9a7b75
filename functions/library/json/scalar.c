#include "library/json/scalar.h"

#include <math.h>

static bool is_exactly(kiln_value text, const char *word) {
    return text.size == strlen(word) && memcmp(text.bytes, word, text.size) == 0;
}

static bool is_number(json_token token) {
    return token.kind == JSON_INTEGER || token.kind == JSON_REAL;
}

double json_nearest_double(json_token number) {
    double real = 0;
    kiln_parse_double(json_source(number), &real);
    /* An integer has no negative zero. */
    return number.kind == JSON_INTEGER && real == 0 ? 0 : real;
}

static kiln_value to_integer(json_token number, kiln_kind kind) {
    static const int64_t largest[] = {[KILN_TINYINT] = INT8_MAX,
                                      [KILN_SMALLINT] = INT16_MAX,
                                      [KILN_INT] = INT32_MAX,
                                      [KILN_BIGINT] = INT64_MAX};
    int64_t integer;
    if (number.kind == JSON_REAL) {
        double real = json_nearest_double(number);
        if (real < -0x1p63 || real >= 0x1p63)
            return kiln_null();
        integer = (int64_t)real;
    } else if (!kiln_parse_integer(json_source(number), &integer)) {
        return kiln_null();
    }
    bool fits = integer <= largest[kind] && integer >= -largest[kind] - 1;
    return fits ? kiln_integer(integer) : kiln_null();
}

static kiln_value to_real(double real, kiln_kind kind) {
    return kind == KILN_FLOAT ? kiln_float((float)real) : kiln_double(real);
}

static kiln_status convert_number(kiln_call *call, json_token number, const kiln_type *type,
                                  kiln_value *value) {
    kiln_int128 unscaled;
    if (kiln_kind_is_integer(type->kind))
        *value = to_integer(number, type->kind);
    else if (type->kind == KILN_FLOAT || type->kind == KILN_DOUBLE)
        *value = to_real(json_nearest_double(number), type->kind);
    else if (type->kind == KILN_DECIMAL && kiln_parse_decimal(json_source(number), type, &unscaled))
        return kiln_decimal(call, unscaled, type->scale, value);
    return KILN_OK;
}

static kiln_value to_non_finite(kiln_value text, kiln_kind kind) {
    if (is_exactly(text, "NaN"))
        return to_real(NAN, kind);
    if (is_exactly(text, "Infinity"))
        return to_real(INFINITY, kind);
    return is_exactly(text, "-Infinity") ? to_real(-INFINITY, kind) : kiln_null();
}

static kiln_value to_time(kiln_value text, kiln_kind kind) {
    kiln_value time;
    if (!kiln_parse_iso_time(text, &time))
        return kiln_null();
    time.kind = kind;
    return time;
}

static kiln_value to_binary(kiln_call *call, kiln_value text) {
    kiln_buffer bytes = json_small_buffer(call, text.size + 4);
    return kiln_decode_base64(&bytes, text, KILN_BASE64_PADDED) ? kiln_buffer_binary(&bytes)
                                                                : kiln_null();
}

static kiln_value convert_text(kiln_call *call, kiln_value text, kiln_kind kind) {
    int64_t days;
    switch (kind) {
    case KILN_BOOLEAN:
        if (is_exactly(text, "true"))
            return kiln_boolean(true);
        return is_exactly(text, "false") ? kiln_boolean(false) : kiln_null();
    case KILN_FLOAT:
    case KILN_DOUBLE:
        return to_non_finite(text, kind);
    case KILN_BINARY:
        return to_binary(call, text);
    case KILN_DATE:
        return kiln_parse_date(text, &days) ? kiln_date(days) : kiln_null();
    case KILN_TIMESTAMP:
    case KILN_INSTANT:
        return to_time(text, kind);
    default:
        return kiln_null();
    }
}

kiln_status json_convert_scalar(kiln_call *call, json_token token, const kiln_type *type,
                                kiln_value *value) {
    *value = kiln_null();
    if (token.kind == JSON_STRING) {
        kiln_value text = json_text(call, token);
        if (kiln_kind_is_number(type->kind))
            token = json_as_number(text);
        if (!is_number(token))
            *value = convert_text(call, text, type->kind);
    }
    if (is_number(token))
        return convert_number(call, token, type, value);
    if (type->kind == KILN_BOOLEAN && (token.kind == JSON_TRUE || token.kind == JSON_FALSE))
        *value = kiln_boolean(token.kind == JSON_TRUE);
    return KILN_OK;
}
