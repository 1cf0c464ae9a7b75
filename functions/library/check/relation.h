#ifndef KILN_LIBRARY_RELATION_H
#define KILN_LIBRARY_RELATION_H

#include "kiln.h"

/* Returns the text "a `sign` b" of two doubles if it `holds` and neither is NULL, or else fails. */
kiln_status kiln_assert_relation(kiln_call *call, const kiln_value *arg, const char *sign,
                                 bool holds);

#endif
