/* Decimal arithmetic for the core. kiln/number.h and kiln/value.h have the public part. */
#ifndef KILN_CORE_DECIMAL_H
#define KILN_CORE_DECIMAL_H

#include "kiln.h"

/* 10 to the power of an `exponent` from 0 to KILN_MAX_PRECISION. */
kiln_int128 kiln_decimal_unit(int exponent);

/* Moves `*unscaled` from `scale` to that of `type`, halves away from zero. False if too large. */
bool kiln_rescale(kiln_int128 *unscaled, int scale, const kiln_type *type);

/* Any kind of number as the nearest float, which rounding the nearest double can miss. */
float kiln_as_float(kiln_value number);

#endif
