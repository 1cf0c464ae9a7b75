/* A call to write into, and seeded randomness. Each test has a process, and so these, to itself. */
#ifndef KILN_TESTS_TEXT_SUPPORT_H
#define KILN_TESTS_TEXT_SUPPORT_H

#include "core/site.h"

#include <criterion/criterion.h>
#include <stdlib.h>

enum { ROUNDS = 20000 };

static kiln_site *scratch_site;
static kiln_call *scratch;

static inline void open_scratch(void) {
    scratch_site = kiln_site_new();
    scratch = kiln_site_call(scratch_site);
}

static inline void close_scratch(void) {
    kiln_site_free(scratch_site);
}

static inline uint64_t random_bits(void) {
    static unsigned short seed[3] = {1, 2, 3};
    uint64_t high = (uint32_t)jrand48(seed);
    return high << 32 | (uint32_t)jrand48(seed);
}

static inline size_t random_below(size_t limit) {
    return random_bits() % limit;
}

static inline const char *c_string_of(kiln_value text) {
    kiln_buffer out = kiln_new_buffer(scratch);
    kiln_write_string(&out, text);
    return kiln_buffer_c_string(&out);
}

/* A copy with nothing after it, so that the sanitizer sees any read past its end. Free it. */
static inline char *exact_copy(kiln_value text) {
    char *copy = malloc(text.size + (text.size == 0));
    return memcpy(copy, text.bytes, text.size);
}

#endif
