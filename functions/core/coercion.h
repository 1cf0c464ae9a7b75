/* Hive's implicit conversions, at any depth. */
#ifndef KILN_CORE_COERCION_H
#define KILN_CORE_COERCION_H

#include "kiln.h"

/* False where a value of `from` is, as it stands, a value of `to`. */
bool kiln_needs_coercion(const kiln_type *from, const kiln_type *to);

/* The two types must differ only in their primitives. */
KILN_CHECKED kiln_status kiln_coerce(kiln_call *call, kiln_value *value, const kiln_type *from,
                                     const kiln_type *to);

#endif
