#ifndef KILN_LIBRARY_MURMUR3_H
#define KILN_LIBRARY_MURMUR3_H

#include "kiln.h"

/* MurmurHash3, in its 32-bit form for x86, of a string or binary. */
uint32_t kiln_murmur3_32(kiln_value data, uint32_t seed);

#endif
