/* Hive's CAST between primitive types, and values as text. */
#ifndef KILN_CAST_H
#define KILN_CAST_H

#include "kiln/buffer.h"

bool kiln_can_cast(kiln_kind from, kiln_kind to);

/* Casts in place. As in Hive, a value that cannot be read as the new type becomes NULL. */
KILN_CHECKED kiln_status kiln_cast(kiln_call *call, kiln_value *value, const kiln_type *to);

/* A primitive that is not NULL, as CAST(x AS string) gives it, but a boolean in lower case. */
void kiln_write_as_text(kiln_buffer *out, kiln_value value);

/*
 * Any value as `kiln eval` prints it: NULL, 1, 2.5, 'text', [1, 2], {'key': 1}, {field: 1}.
 * `type` supplies the names of struct fields, and may be a null pointer.
 */
void kiln_write_literal(kiln_buffer *out, kiln_value value, const kiln_type *type);

#endif
