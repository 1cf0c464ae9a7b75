/* Looking for many strings in one pass, by Aho and Corasick's automaton. State 0 is the start. */
#ifndef KILN_TEXT_NEEDLES_H
#define KILN_TEXT_NEEDLES_H

#include "kiln.h"

/* A prefix of some needle. */
typedef struct needle_state {
    uint32_t parent;
    uint32_t first_child;
    uint32_t sibling;
    uint32_t fallback; /* the longest proper suffix that is a state too */
    uint32_t hit;      /* the longest suffix, itself included, that is a needle; or 0 */
    uint32_t needle;   /* the index of the needle that it is, if `hit` is itself */
    uint8_t byte;
} needle_state;

/* States are numbered by length. The short ones, where a search mostly is, have a full table. */
typedef struct needle_set {
    needle_state *states;
    uint32_t *table;
    uint32_t count;
    uint32_t tabled_count;
    uint32_t column_count;
    uint16_t columns[256]; /* 0 for the bytes of no needle */
} needle_set;

/* Leaves out NULL and empty needles. */
KILN_CHECKED kiln_status compile_needles(kiln_call *call, kiln_value needles, needle_set *set);

static inline uint32_t child_state(const needle_set *set, uint32_t state, uint8_t byte) {
    uint32_t child = set->states[state].first_child;
    while (child != 0 && set->states[child].byte != byte)
        child = set->states[child].sibling;
    return child;
}

static inline uint32_t next_state(const needle_set *set, uint32_t state, uint8_t byte) {
    for (; state >= set->tabled_count; state = set->states[state].fallback) {
        uint32_t child = child_state(set, state, byte);
        if (child != 0)
            return child;
    }
    return set->table[state * set->column_count + set->columns[byte]];
}

#endif
