#include "core/decimal.h"

#include <stdio.h>
#include <stdlib.h>

/* Enough for any 128-bit integer, or for any scale and a zero before the point. */
enum { MOST_DIGITS = 40 };

static kiln_uint128 magnitude_of(kiln_int128 number) {
    return number < 0 ? -(kiln_uint128)number : (kiln_uint128)number;
}

kiln_int128 kiln_decimal_unit(int exponent) {
    kiln_int128 power = 1;
    for (; exponent >= 9; exponent -= 9)
        power *= 1000000000;
    for (; exponent > 0; exponent--)
        power *= 10;
    return power;
}

kiln_status kiln_decimal(kiln_call *call, kiln_int128 unscaled, int scale, kiln_value *decimal) {
    if (scale < 0 || scale > KILN_MAX_PRECISION)
        return kiln_fail(call, "a decimal's scale is 0 to %d, not %d", KILN_MAX_PRECISION, scale);
    char *bytes = kiln_allocate(call, 1, sizeof unscaled);
    if (bytes == NULL)
        return KILN_FAILED;
    memcpy(bytes, &unscaled, sizeof unscaled);
    *decimal = (kiln_value){
        .kind = KILN_DECIMAL, .bytes = bytes, .size = sizeof unscaled, .scale = (uint8_t)scale};
    return KILN_OK;
}

bool kiln_rescale(kiln_int128 *unscaled, int scale, const kiln_type *type) {
    kiln_uint128 magnitude = magnitude_of(*unscaled);
    if (scale > type->scale) {
        kiln_uint128 unit = kiln_decimal_unit(scale - type->scale);
        magnitude = (magnitude + unit / 2) / unit;
    } else {
        kiln_uint128 factor = kiln_decimal_unit(type->scale - scale);
        if (__builtin_mul_overflow(magnitude, factor, &magnitude))
            return false;
    }
    if (magnitude >= (kiln_uint128)kiln_decimal_unit(type->precision))
        return false;
    *unscaled = *unscaled < 0 ? -(kiln_int128)magnitude : (kiln_int128)magnitude;
    return true;
}

/* Fills `digits` from the right, with zeros in front, and says where the number starts. */
static int spell(kiln_uint128 magnitude, char digits[MOST_DIGITS]) {
    memset(digits, '0', MOST_DIGITS);
    int start = MOST_DIGITS;
    for (; magnitude > UINT64_MAX; magnitude /= 10)
        digits[--start] = (char)('0' + magnitude % 10);
    for (uint64_t rest = (uint64_t)magnitude; rest > 0; rest /= 10)
        digits[--start] = (char)('0' + rest % 10);
    return start;
}

void kiln_write_decimal(kiln_buffer *out, kiln_value decimal) {
    kiln_int128 unscaled = kiln_unscaled(decimal);
    char digits[MOST_DIGITS];
    int start = spell(magnitude_of(unscaled), digits);
    int point = MOST_DIGITS - decimal.scale;
    int end = MOST_DIGITS;
    if (start >= point)
        start = point - 1;
    while (end > point && digits[end - 1] == '0')
        end--;

    if (unscaled < 0)
        kiln_write_byte(out, '-');
    kiln_write(out, digits + start, point - start);
    if (end > point) {
        kiln_write_byte(out, '.');
        kiln_write(out, digits + point, end - point);
    }
}

/* A number's text taken apart. */
typedef struct numeral {
    bool is_negative;
    kiln_value digits; /* with the point, if there is one */
    int64_t whole;     /* how many of them are before the point, once the exponent has moved it */
} numeral;

static size_t skip_sign(kiln_value text, size_t at, bool *is_negative) {
    *is_negative = at < text.size && text.bytes[at] == '-';
    return at + (*is_negative || (at < text.size && text.bytes[at] == '+'));
}

static size_t skip_digits(kiln_value text, size_t at) {
    while (at < text.size && kiln_is_digit(text.bytes[at]))
        at++;
    return at;
}

static bool read_exponent(kiln_value text, int64_t *exponent) {
    bool is_negative = false;
    size_t at = skip_sign(text, 0, &is_negative);
    if (at == text.size || skip_digits(text, at) != text.size)
        return false;
    /* Past the length of any text, a larger exponent changes nothing. */
    for (; at < text.size && *exponent <= UINT32_MAX; at++)
        *exponent = *exponent * 10 + (text.bytes[at] - '0');
    if (is_negative)
        *exponent = -*exponent;
    return true;
}

static bool read_numeral(kiln_value text, numeral *number) {
    size_t start = skip_sign(text, 0, &number->is_negative);
    size_t point = skip_digits(text, start);
    bool has_point = point < text.size && text.bytes[point] == '.';
    size_t end = skip_digits(text, point + has_point);
    if (end - start == has_point)
        return false;
    int64_t exponent = 0;
    if (end < text.size && (kiln_to_small(text.bytes[end]) != 'e' ||
                            !read_exponent(kiln_slice(text, end + 1, SIZE_MAX), &exponent)))
        return false;
    number->digits = kiln_slice(text, start, end - start);
    number->whole = (int64_t)(point - start) + exponent;
    return true;
}

bool kiln_parse_decimal(kiln_value text, const kiln_type *type, kiln_int128 *unscaled) {
    numeral number;
    if (!read_numeral(text, &number))
        return false;
    kiln_int128 limit = kiln_decimal_unit(type->precision);
    kiln_int128 full = kiln_decimal_unit(type->precision - 1);
    kiln_int128 magnitude = 0;
    int64_t places = number.whole + type->scale;
    for (size_t i = 0; i < number.digits.size && places >= 0; i++) {
        char digit = number.digits.bytes[i];
        if (digit == '.')
            continue;
        if (places-- == 0)
            magnitude += digit >= '5';
        else if (magnitude < full)
            magnitude = magnitude * 10 + (digit - '0');
        else
            return false;
    }
    for (; places > 0 && magnitude > 0; places--) {
        if (magnitude >= full)
            return false;
        magnitude *= 10;
    }
    *unscaled = number.is_negative ? -magnitude : magnitude;
    return magnitude < limit;
}

typedef struct scientific {
    char text[MOST_DIGITS + sizeof "-e-255"];
} scientific;

/* Digits and an exponent. Without a point, strtod reads them alike in every locale. */
static scientific as_scientific(kiln_value decimal) {
    kiln_int128 unscaled = kiln_unscaled(decimal);
    char digits[MOST_DIGITS];
    spell(magnitude_of(unscaled), digits);
    scientific number;
    snprintf(number.text, sizeof number.text, "%s%.*se-%d", unscaled < 0 ? "-" : "", MOST_DIGITS,
             digits, decimal.scale);
    return number;
}

static double decimal_as_double(kiln_value decimal) {
    kiln_int128 unscaled = kiln_unscaled(decimal);
    /* Both operands are exact, so the quotient is rounded only once. */
    if (magnitude_of(unscaled) <= UINT64_C(1) << 53 && decimal.scale <= 18)
        return (double)(int64_t)unscaled / (double)(int64_t)kiln_decimal_unit(decimal.scale);
    scientific number = as_scientific(decimal);
    return strtod(number.text, NULL);
}

double kiln_as_double(kiln_value number) {
    switch (number.kind) {
    case KILN_FLOAT:
    case KILN_DOUBLE:
        return number.real;
    case KILN_DECIMAL:
        return decimal_as_double(number);
    default:
        return (double)number.integer;
    }
}

float kiln_as_float(kiln_value number) {
    if (number.kind == KILN_DECIMAL) {
        scientific decimal = as_scientific(number);
        return strtof(decimal.text, NULL);
    }
    return number.kind == KILN_BIGINT ? (float)number.integer : (float)number.real;
}
