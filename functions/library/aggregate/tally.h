/* Groups that count their values in their dict. */
#ifndef KILN_LIBRARY_TALLY_H
#define KILN_LIBRARY_TALLY_H

#include "kiln.h"

/* Adds `more` to the integer `*count`. Only a corrupt state is negative or overflows. */
KILN_CHECKED kiln_status kiln_add_count(kiln_call *call, kiln_value *count, int64_t more);

/* A `step` that counts `arg[0]`, and a `merge` for a map of counts. */
kiln_status kiln_tally(kiln_call *call, const kiln_value *arg);
kiln_status kiln_merge_tallies(kiln_call *call, const kiln_value *state);

/* Keeps the `limit` commonest values, in that order. Among equals the smaller comes first. */
KILN_CHECKED kiln_status kiln_keep_commonest(kiln_call *call, size_t limit);

#endif
