/*
 * Shortest printing by Giulietti's Schubfach method. The numbers that read back as a double form
 * an interval. Scaled by the right power of ten, it holds at least one integer and at most one
 * multiple of ten, so there are only four candidates.
 */
#include "core/digits.h"
#include "core/powers_of_ten.h"
#include "kiln.h"

#include <float.h>
#include <math.h>

/* significand * 2^exponent */
typedef struct binary {
    uint64_t significand;
    int exponent;
    bool is_lopsided; /* a power of two, whose lower neighbour is half as far as its upper */
} binary;

/* digits * 10^exponent */
typedef struct decimal {
    uint64_t digits;
    int exponent;
} decimal;

enum { LONGEST_TEXT = 32 };

static binary unpack(uint64_t magnitude, int precision, int min_exponent) {
    uint64_t hidden_bit = UINT64_C(1) << (precision - 1);
    uint64_t fraction = magnitude & (hidden_bit - 1);
    int biased = (int)(magnitude >> (precision - 1));
    int lowest = min_exponent - precision;
    if (biased == 0)
        return (binary){fraction, lowest, false};
    return (binary){fraction | hidden_bit, lowest + biased - 1, fraction == 0 && biased > 1};
}

/* The integer part of a product, made odd if there is a fraction, so that comparisons are exact. */
static uint64_t scale(kiln_uint128 power, uint64_t factor) {
    kiln_uint128 product = kiln_high_product(power, factor);
    return (uint64_t)(product >> 64) | ((uint64_t)product > 1);
}

/* floor(log10) of the interval's width, by log10(2) and log10(4/3) in fixed point. */
static int width_exponent(binary real) {
    return (real.exponent * 1262611 - (real.is_lopsided ? 524031 : 0)) >> 22;
}

static decimal shortest(binary real) {
    int exponent = width_exponent(real);
    kiln_uint128 power = kiln_power_of_ten(-exponent) + 1;
    int shift = real.exponent + kiln_binary_exponent(-exponent) + 1;

    /* Java gives the tiniest numbers two digits where one would do: 4.9E-324. */
    if (real.significand < 10 && scale(power, real.significand << shift) < 10) {
        real.significand *= 10;
        exponent--;
    }

    /* All in quarters. Ties round to even, so an odd significand does not own its two ends. */
    uint64_t quarters = 4 * real.significand;
    uint64_t is_odd = real.significand & 1;
    uint64_t low = scale(power, (quarters - 2 + real.is_lopsided) << shift) + is_odd;
    uint64_t middle = scale(power, quarters << shift);
    uint64_t high = scale(power, (quarters + 2) << shift) - is_odd;

    uint64_t below = middle / 4;
    if (below >= 100) {
        uint64_t tens = below / 10;
        if (low <= 40 * tens)
            return (decimal){tens, exponent + 1};
        if (40 * (tens + 1) <= high)
            return (decimal){tens + 1, exponent + 1};
    }
    bool below_fits = low <= 4 * below;
    bool above_fits = 4 * (below + 1) <= high;
    if (below_fits != above_fits)
        return (decimal){below + above_fits, exponent};
    bool above_is_nearer = middle + (below & 1) > 4 * below + 2;
    return (decimal){below + above_is_nearer, exponent};
}

static inline void drop_zeros(decimal *number, uint64_t divisor, int zeros) {
    while (number->digits % divisor == 0) {
        number->digits /= divisor;
        number->exponent += zeros;
    }
}

/* `count` digits with a point after the first `whole`, and at least one digit on each side. */
static char *put_with_point(char *to, uint64_t digits, int count, int whole) {
    if (whole <= 0) {
        *to++ = '0';
        *to++ = '.';
        kiln_put_digits(to, digits, count - whole);
        return to + count - whole;
    }
    for (; count <= whole; count++)
        digits *= 10;
    kiln_put_digits(to + 1, digits, count);
    for (int i = 0; i < whole; i++)
        to[i] = to[i + 1];
    to[whole] = '.';
    return to + count + 1;
}

static void write_finite(kiln_buffer *out, decimal number) {
    char *room = kiln_room(out, LONGEST_TEXT);
    if (room == NULL)
        return;
    drop_zeros(&number, 10000, 4);
    drop_zeros(&number, 10, 1);
    int count = kiln_count_digits(number.digits);
    int magnitude = number.exponent + count - 1;
    bool is_plain = magnitude >= -3 && magnitude < 7;

    char *end = put_with_point(room, number.digits, count, is_plain ? magnitude + 1 : 1);
    out->size += (size_t)(end - room);
    if (!is_plain) {
        kiln_write_byte(out, 'E');
        kiln_write_integer(out, magnitude);
    }
}

static void write_real(kiln_buffer *out, double real, binary magnitude) {
    if (isnan(real)) {
        kiln_write_c_string(out, "NaN");
        return;
    }
    if (signbit(real))
        kiln_write_byte(out, '-');
    if (isinf(real))
        kiln_write_c_string(out, "Infinity");
    else if (real == 0)
        kiln_write_c_string(out, "0.0");
    else
        write_finite(out, shortest(magnitude));
}

void kiln_write_double(kiln_buffer *out, double real) {
    uint64_t bits;
    memcpy(&bits, &real, sizeof bits);
    write_real(out, real, unpack(bits & INT64_MAX, DBL_MANT_DIG, DBL_MIN_EXP));
}

void kiln_write_float(kiln_buffer *out, float real) {
    uint32_t bits;
    memcpy(&bits, &real, sizeof bits);
    write_real(out, real, unpack(bits & INT32_MAX, FLT_MANT_DIG, FLT_MIN_EXP));
}
