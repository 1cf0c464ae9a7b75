/* Inputs for property tests. They come from few enough values that they often repeat. */
#ifndef KILN_TESTS_RANDOM_VALUES_H
#define KILN_TESTS_RANDOM_VALUES_H

#include "tests/unit/support.h"

const kiln_type *random_type(void);

/* Sometimes NULL, at any depth. `variety` is about how many values a primitive can take. */
kiln_value random_value(kiln_site *memory, const kiln_type *type, int variety);

#endif
