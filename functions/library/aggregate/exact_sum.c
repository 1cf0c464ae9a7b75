/*
 * A sum is a number in base 2^64, of which only the places in use are stored. Each has 128 bits, so
 * that carries can wait until the end. Reals count in units of the smallest double, 2^-1074.
 */
#include "library/aggregate/exact_sum.h"

#include <math.h>

/* The bytes before the places. */
enum { ODDITIES, FIRST_PLACE, HEADER_SIZE };
enum { HAS_PLUS_INFINITY = 1, HAS_MINUS_INFINITY = 2, HAS_NAN = 3 };
enum { PLACE_SIZE = sizeof(kiln_uint128), MOST_PLACES = 33, CARRY_PLACES = 2 };
enum { FRACTION_BITS = 52, UNIT_EXPONENT = -1074 };

static int first_place(kiln_value sum) {
    return kiln_is_null(sum) ? 0 : (uint8_t)sum.bytes[FIRST_PLACE];
}

static int place_count(kiln_value sum) {
    return kiln_is_null(sum) ? 0 : (int)((sum.size - HEADER_SIZE) / PLACE_SIZE);
}

static char *address_of(kiln_value sum, int place) {
    return (char *)sum.bytes + HEADER_SIZE + (ptrdiff_t)(place - first_place(sum)) * PLACE_SIZE;
}

static kiln_uint128 amount_at(kiln_value sum, int place) {
    kiln_uint128 amount = 0;
    memcpy(&amount, address_of(sum, place), sizeof amount);
    return amount;
}

/* Makes `*sum` store the places from `first` up to `end`, beside those that it has. */
static kiln_status widen(kiln_call *call, kiln_value *sum, int first, int end) {
    kiln_value old = *sum;
    int old_first = first_place(old);
    int old_end = old_first + place_count(old);
    if (!kiln_is_null(old) && (first == end || (first >= old_first && end <= old_end)))
        return KILN_OK;
    if (old_first < old_end) {
        first = first < old_first ? first : old_first;
        end = end > old_end ? end : old_end;
    }
    size_t size = HEADER_SIZE + (size_t)(end - first) * PLACE_SIZE;
    char *bytes = kiln_allocate_zeros(call, size, 1);
    if (bytes == NULL)
        return KILN_FAILED;
    bytes[FIRST_PLACE] = (char)first;
    *sum = kiln_binary(bytes, size);
    if (!kiln_is_null(old))
        bytes[ODDITIES] = old.bytes[ODDITIES];
    if (old_first < old_end)
        memcpy(address_of(*sum, old_first), address_of(old, old_first), old.size - HEADER_SIZE);
    return KILN_OK;
}

static void add_at(kiln_value sum, int place, kiln_uint128 amount) {
    amount += amount_at(sum, place);
    memcpy(address_of(sum, place), &amount, sizeof amount);
}

static kiln_status add_oddities(kiln_call *call, kiln_value *sum, int oddities) {
    KILN_TRY(widen(call, sum, 0, 0));
    ((uint8_t *)sum->bytes)[ODDITIES] |= (uint8_t)oddities;
    return KILN_OK;
}

static kiln_status add_wide(kiln_call *call, kiln_value *sum, int place, kiln_int128 amount) {
    KILN_TRY(widen(call, sum, place, place + 2));
    add_at(*sum, place, (uint64_t)amount);
    add_at(*sum, place + 1, (kiln_uint128)(amount >> 64));
    return KILN_OK;
}

static kiln_status add_real(kiln_call *call, kiln_value *sum, double real) {
    if (isnan(real))
        return add_oddities(call, sum, HAS_NAN);
    if (isinf(real))
        return add_oddities(call, sum, real > 0 ? HAS_PLUS_INFINITY : HAS_MINUS_INFINITY);
    uint64_t bits = (uint64_t)kiln_double(fabs(real)).integer;
    /* Subnormal numbers have the lowest normal exponent, and no hidden bit. */
    int shift = isnormal(real) ? (int)(bits >> FRACTION_BITS) - 1 : 0;
    kiln_int128 units = (kiln_int128)(bits - ((uint64_t)shift << FRACTION_BITS)) << (shift % 64);
    return add_wide(call, sum, shift / 64, real < 0 ? -units : units);
}

kiln_status kiln_add_to_sum(kiln_call *call, kiln_value *sum, kiln_value number) {
    if (number.kind == KILN_DECIMAL)
        return add_wide(call, sum, 0, kiln_unscaled(number));
    if (number.kind == KILN_BIGINT) {
        KILN_TRY(widen(call, sum, 0, 1));
        add_at(*sum, 0, (kiln_uint128)number.integer);
        return KILN_OK;
    }
    return number.real == 0 ? widen(call, sum, 0, 0) : add_real(call, sum, number.real);
}

kiln_status kiln_merge_sums(kiln_call *call, kiln_value *sum, kiln_value other) {
    if (other.size % PLACE_SIZE != HEADER_SIZE ||
        first_place(other) + place_count(other) > MOST_PLACES)
        return kiln_fail(call, "a partial result holds a corrupt sum");
    int end = first_place(other) + place_count(other);
    KILN_TRY(widen(call, sum, first_place(other), end));
    for (int place = first_place(other); place < end; place++)
        add_at(*sum, place, amount_at(other, place));
    return add_oddities(call, sum, other.bytes[ODDITIES]);
}

typedef struct magnitude {
    uint64_t digits[MOST_PLACES + CARRY_PLACES];
    int top; /* the highest place that is not 0, but at least 1 */
    bool is_negative;
} magnitude;

/* The digits of the sum or of its opposite, in two's complement. */
static magnitude carry_through(kiln_value sum, bool negates) {
    magnitude result = {.top = 1};
    int end = first_place(sum) + place_count(sum);
    kiln_int128 carry = 0;
    for (int place = first_place(sum); place < end + CARRY_PLACES; place++) {
        kiln_uint128 amount = place < end ? amount_at(sum, place) : 0;
        amount = (negates ? -amount : amount) + (kiln_uint128)carry;
        result.digits[place] = (uint64_t)amount;
        if (place > 1 && result.digits[place] != 0)
            result.top = place;
        carry = (kiln_int128)amount >> 64;
    }
    result.is_negative = negates || carry < 0;
    return result;
}

static magnitude magnitude_of(kiln_value sum) {
    magnitude result = carry_through(sum, false);
    return result.is_negative ? carry_through(sum, true) : result;
}

static kiln_uint128 top_digits(const magnitude *of) {
    return (kiln_uint128)of->digits[of->top] << 64 | of->digits[of->top - 1];
}

double kiln_real_total(kiln_value sum) {
    static const double oddities[] = {
        [HAS_PLUS_INFINITY] = INFINITY, [HAS_MINUS_INFINITY] = -INFINITY, [HAS_NAN] = NAN};
    if (sum.bytes[ODDITIES] != 0)
        return oddities[sum.bytes[ODDITIES] & HAS_NAN];
    magnitude total = magnitude_of(sum);
    kiln_uint128 leading = top_digits(&total);
    /* All that rounding needs of the lower digits is whether there are any. */
    for (int place = 0; place < total.top - 1; place++)
        leading |= total.digits[place] != 0;
    double real = ldexp((double)leading, 64 * (total.top - 1) + UNIT_EXPONENT);
    return total.is_negative ? -real : real;
}

bool kiln_whole_total(kiln_value sum, kiln_int128 *total) {
    magnitude whole = magnitude_of(sum);
    kiln_uint128 digits = top_digits(&whole);
    *total = (kiln_int128)(whole.is_negative ? -digits : digits);
    return whole.top == 1 && digits >> 127 == 0;
}
