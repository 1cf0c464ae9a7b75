/* What a function is given in its examples: arguments that it is known to accept. */
#ifndef KILN_TESTS_EXAMPLE_CALLS_H
#define KILN_TESTS_EXAMPLE_CALLS_H

#include "core/site.h"

typedef struct example_call {
    const char *text;
    int argc;
    kiln_argument *arguments;
    kiln_list rows; /* at least one, each an array of the arguments' values */
} example_call;

typedef struct example_calls {
    example_call items[KILN_MAX_EXAMPLES];
    size_t count;
} example_calls;

/* From the examples that succeed. All of it lives in the memory of `call`. */
KILN_CHECKED kiln_status find_example_calls(kiln_call *call, const kiln_function *function,
                                            example_calls *found);

/* Whether the function refuses the call once this argument is no longer a literal. */
bool must_be_constant(const kiln_function *function, const example_call *of, int argument);

#endif
