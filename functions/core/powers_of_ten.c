/* 10^n has the same leading bits as 5^n, which is worked out in full as the library loads. */
#include "core/powers_of_ten.h"

kiln_uint128 kiln_powers_of_ten[KILN_HIGHEST_POWER - KILN_LOWEST_POWER + 1];

/* 5^330 has 767 bits, so 1024 leave more than 128 at either end of the range. Lowest limb first. */
enum { LIMBS = 16 };

static kiln_uint128 leading_bits(const uint64_t *limbs) {
    int top = LIMBS - 1;
    while (limbs[top] == 0)
        top--;
    int zeros = __builtin_clzll(limbs[top]);
    kiln_uint128 upper = (kiln_uint128)limbs[top] << 64 | limbs[top - 1];
    return upper << zeros | ((kiln_uint128)limbs[top - 2] << zeros) >> 64;
}

static void multiply_by_five(uint64_t *limbs) {
    kiln_uint128 carry = 0;
    for (int i = 0; i < LIMBS; i++) {
        carry += (kiln_uint128)limbs[i] * 5;
        limbs[i] = (uint64_t)carry;
        carry >>= 64;
    }
}

static void divide_by_five(uint64_t *limbs) {
    kiln_uint128 rest = 0;
    for (int i = LIMBS - 1; i >= 0; i--) {
        rest = rest << 64 | limbs[i];
        limbs[i] = (uint64_t)(rest / 5);
        rest %= 5;
    }
}

__attribute__((constructor)) static void compute_powers_of_ten(void) {
    uint64_t growing[LIMBS] = {[2] = 1};
    for (int power = 0; power <= KILN_HIGHEST_POWER; power++) {
        kiln_powers_of_ten[power - KILN_LOWEST_POWER] = leading_bits(growing);
        multiply_by_five(growing);
    }
    uint64_t shrinking[LIMBS] = {[LIMBS - 1] = UINT64_C(1) << 63};
    for (int power = -1; power >= KILN_LOWEST_POWER; power--) {
        divide_by_five(shrinking);
        kiln_powers_of_ten[power - KILN_LOWEST_POWER] = leading_bits(shrinking);
    }
}
