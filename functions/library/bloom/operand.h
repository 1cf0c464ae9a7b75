/* A filter as an argument: a name that has been loaded, or else its text. */
#ifndef KILN_BLOOM_OPERAND_H
#define KILN_BLOOM_OPERAND_H

#include "library/bloom/filter.h"

/* The `compile` for such an argument. */
kiln_status kiln_compile_bloom(kiln_call *call, kiln_value text, void **compiled);

/* Leaves `*filter` as it is if the argument is NULL. */
KILN_CHECKED kiln_status kiln_bloom_operand(kiln_call *call, int argument, kiln_bloom *filter);

/* Returns the AND or the OR of the first two arguments. */
KILN_CHECKED kiln_status kiln_return_combined_blooms(kiln_call *call, bool intersects);

#endif
