/* Finding a struct's fields by name. The type of a bare NULL passes for any type here. */
#ifndef KILN_XUNIT_STRUCT_FIELDS_H
#define KILN_XUNIT_STRUCT_FIELDS_H

#include "kiln.h"

static inline bool kiln_passes_for(const kiln_type *type, kiln_kind kind) {
    return type->kind == KILN_VOID || type->kind == kind ||
           (kind == KILN_STRING && kiln_kind_is_string(type->kind));
}

/* Whether the struct `type` has such a field, and its place. */
bool kiln_locate_field(const kiln_type *type, const char *name, kiln_kind kind, int *place);

/* The same for an array, giving the type of its elements; a null pointer if there is none. */
const kiln_type *kiln_locate_array(const kiln_type *type, const char *name, int *place);

#endif
