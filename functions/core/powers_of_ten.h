/* Powers of ten to 128 bits, for printing and reading doubles. */
#ifndef KILN_CORE_POWERS_OF_TEN_H
#define KILN_CORE_POWERS_OF_TEN_H

#include "kiln/value.h"

enum { KILN_LOWEST_POWER = -330, KILN_HIGHEST_POWER = 330 };

extern kiln_uint128 kiln_powers_of_ten[KILN_HIGHEST_POWER - KILN_LOWEST_POWER + 1];

/* The first 128 bits of 10^power, rounded down. */
static inline kiln_uint128 kiln_power_of_ten(int power) {
    return kiln_powers_of_ten[power - KILN_LOWEST_POWER];
}

/* floor(log2(10^power)), by log2(10) in fixed point. */
static inline int kiln_binary_exponent(int power) {
    return (power * 1741647) >> 19;
}

/* The top 128 bits of a 192-bit product. */
static inline kiln_uint128 kiln_high_product(kiln_uint128 wide, uint64_t factor) {
    kiln_uint128 low = (kiln_uint128)(uint64_t)wide * factor;
    return (wide >> 64) * factor + (low >> 64);
}

#endif
