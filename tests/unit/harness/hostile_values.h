/* Values that are of their type, and otherwise as awkward as they can be. */
#ifndef KILN_TESTS_HOSTILE_VALUES_H
#define KILN_TESTS_HOSTILE_VALUES_H

#include "tests/unit/support.h"

/* A type that fits the `pattern` of a signature. `variables`, by letter, starts as null pointers.
 */
const kiln_type *type_for_pattern(kiln_site *memory, const kiln_type *pattern,
                                  const kiln_type **variables);

kiln_value hostile_value(kiln_site *memory, const kiln_type *type);

/* `model` with a few small changes, so that it gets past a parser's first checks. */
kiln_value mutated_value(kiln_site *memory, const kiln_type *type, kiln_value model);

#endif
