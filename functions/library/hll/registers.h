/* A dense HyperLogLog's registers, worked on as they are stored: six to a big-endian word. */
#ifndef KILN_HLL_REGISTERS_H
#define KILN_HLL_REGISTERS_H

#include "kiln.h"

#include <endian.h>

enum { KILN_HLL_REGISTER_BITS = 5, KILN_HLL_REGISTERS_A_WORD = 6, KILN_HLL_MOST_RANK = 31 };

static inline size_t kiln_hll_word_count(int precision) {
    return ((size_t)1 << precision) / KILN_HLL_REGISTERS_A_WORD + 1;
}

static inline size_t kiln_hll_dense_size(int precision) {
    return kiln_hll_word_count(precision) * sizeof(uint32_t);
}

/* How many registers the last word has. The rest of it is spare. */
static inline int kiln_hll_last_registers(int precision) {
    return (1 << precision) % KILN_HLL_REGISTERS_A_WORD;
}

static inline uint32_t kiln_hll_word(const uint8_t *words, size_t index) {
    uint32_t word;
    memcpy(&word, words + index * sizeof word, sizeof word);
    return be32toh(word);
}

static inline void kiln_hll_set_word(uint8_t *words, size_t index, uint32_t word) {
    word = htobe32(word);
    memcpy(words + index * sizeof word, &word, sizeof word);
}

/* Keeps the larger of a register and `rank`, which is at most KILN_HLL_MOST_RANK. */
static inline void kiln_hll_raise(uint8_t *words, uint32_t place, uint32_t rank) {
    uint32_t shift = place % KILN_HLL_REGISTERS_A_WORD * KILN_HLL_REGISTER_BITS;
    uint32_t word = kiln_hll_word(words, place / KILN_HLL_REGISTERS_A_WORD);
    uint32_t before = word >> shift & KILN_HLL_MOST_RANK;
    uint32_t after = rank > before ? rank : before;
    kiln_hll_set_word(words, place / KILN_HLL_REGISTERS_A_WORD, word + ((after - before) << shift));
}

/* The same for every register of `other`. */
void kiln_hll_raise_all(uint8_t *words, const uint8_t *other, int precision);

#endif
