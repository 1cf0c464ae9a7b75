/* MD5 of several messages at once. One message is a chain of steps that cannot overlap. */
#ifndef KILN_SKETCH_MD5_LANES_H
#define KILN_SKETCH_MD5_LANES_H

#include <stdint.h>

enum { KILN_LANES = 16, KILN_MD5_STATE_WORDS = 4, KILN_MD5_BLOCK_WORDS = 16 };

/* One word of each message. */
typedef uint32_t kiln_lanes __attribute__((vector_size(KILN_LANES * sizeof(uint32_t))));

/* Takes one block into the state. */
typedef void (*kiln_md5_kernel)(kiln_lanes *state, const kiln_lanes *block);

void kiln_start_md5_lanes(kiln_lanes *state);

/* The widest code that this processor runs, with vectors of at most `most_bits`. All agree. */
kiln_md5_kernel kiln_md5_kernel_within(int most_bits);

#endif
