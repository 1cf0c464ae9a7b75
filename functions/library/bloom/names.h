/* Filters that are loaded once and known by name to the whole process. Any thread may call these.
 */
#ifndef KILN_BLOOM_NAMES_H
#define KILN_BLOOM_NAMES_H

#include "library/bloom/filter.h"

typedef struct kiln_named_bloom {
    kiln_bloom filter;
    uint64_t stamp; /* whatever tells its loader that the source has not changed */
} kiln_named_bloom;

/* Keeps a copy of `filter` until `name` is registered again, or is old and nothing holds it. */
KILN_CHECKED kiln_status kiln_register_bloom(kiln_call *call, kiln_value name, kiln_bloom filter,
                                             uint64_t stamp);

/* A null pointer if the name is unknown. What is held stays valid, even once it is replaced. */
const kiln_named_bloom *kiln_hold_bloom(kiln_value name);

/* A null pointer does nothing. */
void kiln_release_bloom(const kiln_named_bloom *held);

/* Starts at 0, and changes whenever a name does. It takes no lock, so it suits every row. */
uint64_t kiln_bloom_names_version(void);

#endif
