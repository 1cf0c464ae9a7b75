#include "kiln.h"

#include <math.h>
#include <xxhash.h>

_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "Spark hashes a number's low byte first");

enum { FIRST_SEED = 42, MOST_DIGITS_IN_A_LONG = 18 };

static uint64_t hash_int(uint32_t bits, uint64_t seed) {
    return XXH64(&bits, sizeof bits, seed);
}

static uint64_t hash_long(uint64_t bits, uint64_t seed) {
    return XXH64(&bits, sizeof bits, seed);
}

/* One NaN and one zero stand for all. */
static double canonical(double real) {
    if (isnan(real))
        return NAN;
    return real == 0 ? 0 : real;
}

/* A wide decimal is hashed as Java's BigInteger.toByteArray gives its digits. */
static uint64_t hash_decimal(kiln_value decimal, const kiln_type *type, uint64_t seed) {
    kiln_uint128 digits = (kiln_uint128)kiln_unscaled(decimal);
    for (int scale = decimal.scale; scale < type->scale; scale++)
        digits *= 10;
    for (int scale = decimal.scale; scale > type->scale; scale--)
        digits = (kiln_uint128)((kiln_int128)digits / 10);
    if (type->precision <= MOST_DIGITS_IN_A_LONG)
        return hash_long((uint64_t)digits, seed);

    uint8_t bytes[sizeof digits];
    size_t first = sizeof bytes;
    kiln_int128 rest = (kiln_int128)digits;
    do {
        bytes[--first] = (uint8_t)rest;
        rest >>= 8;
    } while (rest != (bytes[first] < 0x80 ? 0 : -1));
    return XXH64(bytes + first, sizeof bytes - first, seed);
}

/* Spark reads a char column with its padding. */
static uint64_t hash_padded(kiln_call *call, kiln_value text, size_t length, uint64_t seed) {
    kiln_buffer padded = kiln_new_buffer(call);
    kiln_write_string(&padded, text);
    size_t characters = 0;
    for (size_t at = 0; at < text.size; characters++)
        kiln_next_character(text, &at);
    for (; characters < length; characters++)
        kiln_write_byte(&padded, ' ');
    return XXH64(padded.bytes, padded.size, seed);
}

static uint64_t hash_value(kiln_call *call, kiln_value value, const kiln_type *type,
                           uint64_t seed) {
    if (kiln_is_null(value))
        return seed;
    switch (type->kind) {
    case KILN_BOOLEAN:
        return hash_int(value.boolean, seed);
    case KILN_TINYINT:
    case KILN_SMALLINT:
    case KILN_INT:
    case KILN_DATE:
    case KILN_YEAR_MONTH:
        return hash_int((uint32_t)value.integer, seed);
    case KILN_BIGINT:
        return hash_long((uint64_t)value.integer, seed);
    case KILN_DECIMAL:
        return hash_decimal(value, type, seed);
    case KILN_FLOAT:
        return XXH64(&(float){(float)canonical(value.real)}, sizeof(float), seed);
    case KILN_DOUBLE:
        return XXH64(&(double){canonical(value.real)}, sizeof(double), seed);
    case KILN_TIMESTAMP:
    case KILN_INSTANT:
    case KILN_DAY_TIME:
        return hash_long((uint64_t)value.seconds * 1000000 + value.nanos / 1000, seed);
    case KILN_CHAR:
        return hash_padded(call, value, type->length, seed);
    case KILN_ARRAY:
    case KILN_STRUCT:
        for (uint32_t i = 0; i < value.count; i++) {
            const kiln_member *member = &type->members[type->kind == KILN_ARRAY ? 0 : i];
            seed = hash_value(call, kiln_item(value, i), member->type, seed);
        }
        return seed;
    default:
        return XXH64(value.bytes, value.size, seed);
    }
}

static kiln_status xxhash64(kiln_call *call, const kiln_value *arg) {
    uint64_t hash = FIRST_SEED;
    for (int i = 0; i < call->argc; i++)
        hash = hash_value(call, arg[i], call->types[i], hash);
    return kiln_return(call, kiln_integer((int64_t)hash));
}

static bool holds_map(const kiln_type *type) {
    for (size_t i = 0; i < type->count; i++) {
        if (holds_map(type->members[i].type))
            return true;
    }
    return type->kind == KILN_MAP;
}

static kiln_status refuse_maps(kiln_call *call, const kiln_value *arg) {
    (void)arg;
    for (int i = 0; i < call->argc; i++) {
        if (holds_map(call->types[i]))
            return kiln_fail(call, "argument %d cannot be %s, as a map's entries have no order",
                             i + 1, kiln_type_name(call, call->types[i]));
    }
    return KILN_OK;
}

const kiln_function kiln_fn_xxhash64 = {
    .name = "xxhash64",
    .doc = "The 64-bit hash that Spark's xxhash64 gives for the same values. Each argument's hash "
           "seeds the next, from 42. NULLs are skipped, so the result is never NULL. "
           "Types count: an int and a bigint hash differently, and a decimal is hashed at its "
           "declared precision and scale. A char keeps its padding. A timestamp is hashed in "
           "microseconds, as if in UTC. "
           "Maps are refused. On Spark use the built-in, as Spark does not tell other functions a "
           "decimal's precision.",
    .forms = {{"(x any?, ...) -> bigint", .scalar = xxhash64, .prepare = refuse_maps}},
    .examples = {{"xxhash64('kiln')", .gives = "1026383949791649763"},
                 {"xxhash64(1, 1L, 'a')", .gives = "-2683637741493907943"},
                 {"xxhash64(NULL)", .gives = "42"}},
};
