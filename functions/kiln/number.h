/* Numbers as text, the same under every locale. */
#ifndef KILN_NUMBER_H
#define KILN_NUMBER_H

#include "kiln/buffer.h"

void kiln_write_integer(kiln_buffer *out, int64_t integer);

/* With zeros in front, to at least `width` digits. */
void kiln_write_padded(kiln_buffer *out, uint64_t integer, int width);

/* As Java prints them: the fewest digits that read back the same, "1.0E7", "NaN", "Infinity". */
void kiln_write_double(kiln_buffer *out, double real);
void kiln_write_float(kiln_buffer *out, float real);

/* All the digits, with no exponent and no trailing zeros. */
void kiln_write_decimal(kiln_buffer *out, kiln_value decimal);

/* The whole of `text` as an optional sign and digits. False otherwise, or if it does not fit. */
bool kiln_parse_integer(kiln_value text, int64_t *integer);

/* The whole of `text` as Java's Double.parseDouble and Float.parseFloat read it. */
bool kiln_parse_double(kiln_value text, double *real);
bool kiln_parse_float(kiln_value text, float *real);

/*
 * The whole of `text` (a sign, digits, a fraction, an exponent) at the scale of the decimal `type`,
 * halves rounded away from zero. False if it is no number or too large.
 */
bool kiln_parse_decimal(kiln_value text, const kiln_type *type, kiln_int128 *unscaled);

/* Whether `integer` is in the range of an integer kind. */
static inline bool kiln_integer_fits(int64_t integer, kiln_kind kind) {
    int64_t most = INT64_MAX >> (64 - (8 << (kind - KILN_TINYINT)));
    return integer <= most && integer >= -most - 1;
}

/* An integer that sorts as the double does: -0.0 with 0.0, and NaN last. */
static inline uint64_t kiln_sort_key(double real) {
    if (__builtin_isnan(real))
        return UINT64_MAX;
    uint64_t bits = (uint64_t)kiln_double(real + 0.0).integer;
    return real < 0 ? ~bits : bits | UINT64_C(1) << 63;
}

/* Any kind of number as the nearest double. */
double kiln_as_double(kiln_value number);

#endif
