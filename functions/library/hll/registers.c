#include "library/hll/registers.h"

/* In two words, every other register: each then has room above it for a guard bit. */
static const uint64_t alternate_registers = 0x01F07C1F01F07C1F;
static const uint64_t guard_bits = 0x0200802002008020;

static inline uint64_t larger_of_alternate(uint64_t a, uint64_t b) {
    a &= alternate_registers;
    b &= alternate_registers;
    /* A guard bit survives the subtraction where a's register is at least b's. */
    uint64_t guards = ((a | guard_bits) - b) & guard_bits;
    uint64_t from_a = guards - (guards >> KILN_HLL_REGISTER_BITS);
    return (a & from_a) | (b & ~from_a);
}

static inline uint64_t larger_of_each(uint64_t a, uint64_t b) {
    uint64_t odd = larger_of_alternate(a >> KILN_HLL_REGISTER_BITS, b >> KILN_HLL_REGISTER_BITS);
    return larger_of_alternate(a, b) | odd << KILN_HLL_REGISTER_BITS;
}

void kiln_hll_raise_all(uint8_t *words, const uint8_t *other, int precision) {
    size_t last = kiln_hll_word_count(precision) - 1;
    for (size_t first = 0; first < last; first += 2) {
        size_t at = first * sizeof(uint32_t);
        uint64_t ours, theirs;
        memcpy(&ours, words + at, sizeof ours);
        memcpy(&theirs, other + at, sizeof theirs);
        ours = htobe64(larger_of_each(be64toh(ours), be64toh(theirs)));
        memcpy(words + at, &ours, sizeof ours);
    }
    /* The last word may have had no partner, and has spare registers to clear. */
    uint32_t in_use = (1U << kiln_hll_last_registers(precision) * KILN_HLL_REGISTER_BITS) - 1;
    uint64_t word = larger_of_each(kiln_hll_word(words, last), kiln_hll_word(other, last));
    kiln_hll_set_word(words, last, (uint32_t)word & in_use);
}
