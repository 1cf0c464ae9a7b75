/* Which bits of a filter a key stands for. */
#ifndef KILN_BLOOM_PROBES_H
#define KILN_BLOOM_PROBES_H

#include "library/bloom/filter.h"

/* The key's next bit. `*hash` starts at 0, and carries from one probe to the next. */
uint32_t kiln_next_probe(kiln_bloom_shape shape, kiln_value key, uint32_t *hash);

#endif
