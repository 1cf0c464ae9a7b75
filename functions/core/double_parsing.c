/*
 * Correctly rounded reading, by the first of three ways that is sure of its answer: exact
 * arithmetic in doubles (Clinger), one wide multiplication (Eisel and Lemire), and strtod.
 */
#include "core/powers_of_ten.h"
#include "kiln.h"

#include <float.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

/* An unsigned number, taken apart. */
typedef struct numeral {
    bool is_hex;
    bool is_float;
    const char *start, *end; /* of the digits and the point */
    int64_t exponent;        /* of the last digit: a power of ten, or of two for hex */
    uint64_t leading;        /* as many of the first decimal digits as fit */
    int64_t dropped;         /* how many did not */
} numeral;

enum {
    DECIDING_DIGITS = 800, /* no midpoint between two doubles has more */
    EXACT_POWERS = 23,
};

static const uint64_t full_digits = UINT64_C(1000000000000000000);
static const int64_t huge_exponent = INT64_C(1) << 40;

static bool is_hex_digit(char c) {
    return kiln_is_digit(c) || (kiln_to_small(c) >= 'a' && kiln_to_small(c) <= 'f');
}

static inline const char *take_digits(numeral *number, const char *at, const char *end) {
    if (number->is_hex) {
        while (at < end && is_hex_digit(*at))
            at++;
        return at;
    }
    for (; at < end && kiln_is_digit(*at); at++) {
        if (number->leading < full_digits)
            number->leading = number->leading * 10 + (uint64_t)(*at - '0');
        else
            number->dropped++;
    }
    return at;
}

static bool take_exponent(numeral *number, const char *at, const char *end) {
    bool is_negative = at < end && *at == '-';
    if (at < end && (*at == '-' || *at == '+'))
        at++;
    if (at == end)
        return false;
    int64_t magnitude = 0;
    for (; at < end; at++) {
        if (!kiln_is_digit(*at))
            return false;
        if (magnitude < huge_exponent)
            magnitude = magnitude * 10 + (*at - '0');
    }
    number->exponent += is_negative ? -magnitude : magnitude;
    return true;
}

static bool take_numeral(numeral *number, const char *at, const char *end) {
    if (kiln_to_small(end[-1]) == 'd' || kiln_to_small(end[-1]) == 'f')
        end--;
    number->is_hex = end - at > 2 && at[0] == '0' && kiln_to_small(at[1]) == 'x';
    number->start = number->is_hex ? at + 2 : at;

    at = take_digits(number, number->start, end);
    bool has_point = at < end && *at == '.';
    if (has_point) {
        const char *fraction = at + 1;
        at = take_digits(number, fraction, end);
        number->exponent = (fraction - at) * (number->is_hex ? 4 : 1);
    }
    number->end = at;
    if (number->end - number->start == has_point)
        return false;
    if (at == end)
        return !number->is_hex;
    return kiln_to_small(*at) == (number->is_hex ? 'p' : 'e') && take_exponent(number, at + 1, end);
}

static bool convert_exactly(uint64_t digits, int64_t power, double *real) {
    static const double powers[EXACT_POWERS] = {1e0,  1e1,  1e2,  1e3,  1e4,  1e5,  1e6,  1e7,
                                                1e8,  1e9,  1e10, 1e11, 1e12, 1e13, 1e14, 1e15,
                                                1e16, 1e17, 1e18, 1e19, 1e20, 1e21, 1e22};
    if (digits >> DBL_MANT_DIG != 0 || power <= -EXACT_POWERS || power >= EXACT_POWERS)
        return false;
    *real = power < 0 ? (double)digits / powers[-power] : (double)digits * powers[power];
    return true;
}

/* Declines results that are too close to a midpoint to call, subnormal or infinite. */
static bool convert_widely(uint64_t digits, int64_t power, double *real) {
    if (digits == 0 || power < KILN_LOWEST_POWER || power > KILN_HIGHEST_POWER)
        return false;
    int zeros = __builtin_clzll(digits);
    kiln_uint128 product = kiln_high_product(kiln_power_of_ten((int)power), digits << zeros);
    int carry = (int)(product >> 127);

    /* The true product is less than 2 above this one. */
    int spare_bits = 127 + carry - DBL_MANT_DIG;
    kiln_uint128 half = (kiln_uint128)1 << (spare_bits - 1);
    kiln_uint128 rest = product & (2 * half - 1);
    int exponent = kiln_binary_exponent((int)power) + 63 - zeros + carry;
    if (rest == half || rest == half - 1 || exponent < DBL_MIN_EXP - 1 || exponent >= DBL_MAX_EXP)
        return false;

    /* The significand's leading bit, and any carry from rounding, add to the exponent's field. */
    uint64_t significand = (uint64_t)(product >> spare_bits) + (rest > half);
    uint64_t bits = ((uint64_t)(exponent + DBL_MAX_EXP - 2) << (DBL_MANT_DIG - 1)) + significand;
    memcpy(real, &bits, sizeof bits);
    return true;
}

/* The text that strtod gets has no point, which is the one thing that locales change. */
static __attribute__((noinline)) double convert_slowly(numeral number) {
    char text[DECIDING_DIGITS + 32] = "0x";
    char *digits = text + (number.is_hex ? 2 : 1);
    size_t count = 0;
    for (const char *at = number.start; at < number.end; at++) {
        if (*at == '.' || (*at == '0' && count == 0))
            continue;
        if (count < DECIDING_DIGITS) {
            digits[count++] = *at;
            continue;
        }
        number.exponent += number.is_hex ? 4 : 1;
        if (*at != '0')
            digits[count - 1] = '1'; /* All that matters this far down is that something is. */
    }
    if (count == 0)
        return 0;
    (void)snprintf(digits + count, sizeof text - DECIDING_DIGITS - 2, "%c%lld",
                   number.is_hex ? 'p' : 'e', (long long)number.exponent);
    return number.is_float ? strtof(text, NULL) : strtod(text, NULL);
}

static double convert(numeral number) {
    if (number.is_hex)
        return convert_slowly(number);
    int64_t power = number.exponent + number.dropped;
    double real, above;
    if (convert_exactly(number.leading, power, &real))
        return real;
    if (!convert_widely(number.leading, power, &real))
        return convert_slowly(number);
    if (number.dropped == 0 || (convert_widely(number.leading + 1, power, &above) && above == real))
        return real;
    return convert_slowly(number);
}

/* Rounding twice goes wrong only if the double lands midway between two floats. */
static double convert_to_float(numeral number) {
    double real = convert(number);
    uint64_t bits = 0;
    memcpy(&bits, &real, sizeof bits);
    uint64_t half = UINT64_C(1) << (DBL_MANT_DIG - FLT_MANT_DIG - 1);
    return real < FLT_MIN || bits % (2 * half) == half ? convert_slowly(number) : real;
}

static bool spells(const char *at, const char *end, const char *word) {
    return (size_t)(end - at) == strlen(word) && memcmp(at, word, strlen(word)) == 0;
}

static inline bool parse(kiln_value text, bool is_float, double *real) {
    if (text.size == 0)
        return false;
    const char *at = text.bytes;
    const char *end = at + text.size;
    while (at < end && (uint8_t)*at <= ' ')
        at++;
    while (at < end && (uint8_t)end[-1] <= ' ')
        end--;
    bool is_negative = at < end && *at == '-';
    if (at < end && (*at == '-' || *at == '+'))
        at++;

    numeral number = {.is_float = is_float};
    double magnitude;
    if (at < end && take_numeral(&number, at, end))
        magnitude = is_float ? convert_to_float(number) : convert(number);
    else if (spells(at, end, "Infinity"))
        magnitude = INFINITY;
    else if (spells(at, end, "NaN"))
        magnitude = NAN;
    else
        return false;
    *real = is_negative && !isnan(magnitude) ? -magnitude : magnitude;
    return true;
}

bool kiln_parse_double(kiln_value text, double *real) {
    return parse(text, false, real);
}

bool kiln_parse_float(kiln_value text, float *real) {
    double wide = 0;
    bool is_number = parse(text, true, &wide);
    *real = (float)wide;
    return is_number;
}
