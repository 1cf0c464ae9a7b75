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

/* Moves past `c` if it is next. */
static bool take(kiln_value text, size_t *at, char c) {
    bool is_next = *at < text.size && text.bytes[*at] == c;
    *at += is_next;
    return is_next;
}

/* Adds two digits, which must be below `limit`, as so many `unit`s. */
static bool take_part(kiln_value text, size_t *at, int limit, int unit, int64_t *seconds) {
    if (*at + 2 > text.size || !kiln_is_digit(text.bytes[*at]) ||
        !kiln_is_digit(text.bytes[*at + 1]))
        return false;
    int part = (text.bytes[*at] - '0') * 10 + text.bytes[*at + 1] - '0';
    *at += 2;
    *seconds += part * unit;
    return part < limit;
}

static bool take_fraction(kiln_value text, size_t *at, uint32_t *nanos) {
    size_t start = *at;
    for (uint32_t unit = 100000000; unit > 0 && *at < text.size && kiln_is_digit(text.bytes[*at]);
         unit /= 10)
        *nanos += unit * (uint32_t)(text.bytes[(*at)++] - '0');
    return *at > start;
}

/* Takes `seconds` from the zone to UTC. */
static bool take_zone(kiln_value text, size_t *at, int64_t *seconds) {
    if (take(text, at, 'Z'))
        return true;
    int sign = take(text, at, '-') ? 1 : -1;
    if ((sign < 0 && !take(text, at, '+')) || !take_part(text, at, 24, sign * 3600, seconds))
        return false;
    if (*at == text.size)
        return true;
    take(text, at, ':');
    return take_part(text, at, 60, sign * 60, seconds);
}

static kiln_value to_timestamp(kiln_value text, kiln_kind kind) {
    size_t at = strlen("yyyy-MM-dd");
    int64_t days;
    if (!kiln_parse_date(kiln_slice(text, 0, at), &days))
        return kiln_null();
    kiln_value time = {.kind = kind, .seconds = days * KILN_SECONDS_A_DAY};
    bool has_clock = take(text, &at, 'T') && take_part(text, &at, 24, 3600, &time.seconds) &&
                     take(text, &at, ':') && take_part(text, &at, 60, 60, &time.seconds) &&
                     take(text, &at, ':') && take_part(text, &at, 60, 1, &time.seconds);
    if (!has_clock || (take(text, &at, '.') && !take_fraction(text, &at, &time.nanos)))
        return kiln_null();
    return take_zone(text, &at, &time.seconds) && at == text.size ? time : kiln_null();
}

static kiln_value convert_text(kiln_call *call, kiln_value text, kiln_kind kind) {
    kiln_buffer bytes = kiln_new_buffer(call);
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
        return kiln_decode_base64(&bytes, text, KILN_BASE64_PADDED) ? kiln_buffer_binary(&bytes)
                                                                    : kiln_null();
    case KILN_DATE:
        return kiln_parse_date(text, &days) ? kiln_date(days) : kiln_null();
    case KILN_TIMESTAMP:
    case KILN_INSTANT:
        return to_timestamp(text, kind);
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
