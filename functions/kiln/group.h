/* Ready-made `step` and `merge` bodies, for aggregates whose state is an array or a map. */
#ifndef KILN_GROUP_H
#define KILN_GROUP_H

#include "kiln/call.h"

/* Appends the elements of the array `arg[0]` to the group's list. */
kiln_status kiln_gather_all(kiln_call *call, const kiln_value *arg);

/* The same for those that the list does not have yet. */
kiln_status kiln_gather_distinct(kiln_call *call, const kiln_value *arg);

/* Puts the entries of the map `arg[0]` into the group's dict. */
kiln_status kiln_gather_entries(kiln_call *call, const kiln_value *arg);

#endif
