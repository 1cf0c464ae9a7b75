#ifndef KILN_LIBRARY_INTERSECTION_H
#define KILN_LIBRARY_INTERSECTION_H

#include "kiln.h"

/* A body: the distinct elements of the first array that all the others have, in their order. */
kiln_status kiln_intersect(kiln_call *call, const kiln_value *arg);

#endif
