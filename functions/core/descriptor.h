/* What every descriptor is held to: the library's by the tests, a team's own by `kiln pack`. */
#ifndef KILN_CORE_DESCRIPTOR_H
#define KILN_CORE_DESCRIPTOR_H

#include "kiln.h"

/* Runs none of the function's code. The registry must have the function. */
KILN_CHECKED kiln_status kiln_check_descriptor(kiln_call *call, const kiln_function *function);

/* The message reads on from the example's call: "should give 1, but gives 2". */
KILN_CHECKED kiln_status kiln_check_example(kiln_call *call, const kiln_example *example);

/* The same with each row in a partial result of its own, which only a right `merge` survives. */
KILN_CHECKED kiln_status kiln_check_merged_example(kiln_call *call, const kiln_example *example);

#endif
