/* Arrays of a length that the caller asks for. */
#ifndef KILN_LIBRARY_PADDING_H
#define KILN_LIBRARY_PADDING_H

#include "kiln.h"

/* Returns `count` elements: those of `array`, and then as many of `filler` as it takes. */
kiln_status kiln_return_padded(kiln_call *call, kiln_value array, int64_t count, kiln_value filler);

/* A body: the first `arg[1]` elements of `arg[0]`, padded with NULLs. */
kiln_status kiln_first_elements(kiln_call *call, const kiln_value *arg);

#endif
