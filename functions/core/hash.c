/* Hashing that agrees with kiln_equal. */
#include "core/identity.h"

#include <math.h>
#include <sys/auxv.h>

uint64_t kiln_hash_seed;

__attribute__((constructor)) static void choose_seed(void) {
    enum { KERNEL_RANDOM_BYTES = 16 };
    /* NOLINTNEXTLINE(performance-no-int-to-ptr): the kernel gives the address as a number. */
    kiln_hash_seed = XXH3_64bits((const void *)getauxval(AT_RANDOM), KERNEL_RANDOM_BYTES);
}

static uint64_t hash_word(uint64_t word) {
    return XXH3_64bits_withSeed(&word, sizeof word, kiln_hash_seed);
}

static uint64_t hash_pair(uint64_t first, uint64_t second) {
    uint64_t words[] = {first, second};
    return XXH3_64bits_withSeed(words, sizeof words, kiln_hash_seed);
}

static uint64_t hash_real(double real) {
    uint64_t bits = 0;
    if (isnan(real))
        bits = 1;
    else if (real != 0)
        memcpy(&bits, &real, sizeof bits);
    return hash_word(bits);
}

static uint64_t hash_container(kiln_value value) {
    uint64_t hash = value.count;
    for (size_t i = 0; i < value.count; i++) {
        if (value.kind == KILN_MAP) /* a sum, since the order of entries plays no part */
            hash += hash_pair(kiln_hash(kiln_key_at(value, i)), kiln_hash(kiln_value_at(value, i)));
        else
            hash = hash_pair(hash, kiln_hash(kiln_item(value, (int64_t)i)));
    }
    return hash;
}

uint64_t kiln_hash(kiln_value value) {
    switch (value.kind) {
    case KILN_STRING:
    case KILN_BINARY:
        return XXH3_64bits_withSeed(value.bytes, value.size, kiln_hash_seed);
    case KILN_VOID:
        return kiln_hash_seed;
    case KILN_BOOLEAN:
        return hash_word(value.boolean);
    case KILN_FLOAT:
    case KILN_DOUBLE:
        return hash_real(value.real);
    case KILN_DECIMAL:
        return XXH3_64bits_withSeed(value.bytes, sizeof(kiln_int128), kiln_hash_seed);
    case KILN_TIMESTAMP:
    case KILN_INSTANT:
    case KILN_DAY_TIME:
        return hash_pair((uint64_t)value.seconds, value.nanos);
    case KILN_ARRAY:
    case KILN_STRUCT:
    case KILN_MAP:
        return hash_container(value);
    default:
        return hash_word((uint64_t)value.integer);
    }
}
