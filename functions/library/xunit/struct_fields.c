#include "library/xunit/struct_fields.h"

static const kiln_type *locate(const kiln_type *type, const char *name, kiln_kind kind,
                               int *place) {
    if (type->kind == KILN_VOID)
        return type;
    for (*place = 0; type->kind == KILN_STRUCT && *place < (int)type->count; ++*place) {
        const kiln_member *field = &type->members[*place];
        if (strcmp(field->name, name) == 0)
            return kiln_passes_for(field->type, kind) ? field->type : NULL;
    }
    return NULL;
}

bool kiln_locate_field(const kiln_type *type, const char *name, kiln_kind kind, int *place) {
    return locate(type, name, kind, place) != NULL;
}

const kiln_type *kiln_locate_array(const kiln_type *type, const char *name, int *place) {
    const kiln_type *array = locate(type, name, KILN_ARRAY, place);
    return array == NULL || array->kind == KILN_VOID ? array : kiln_element_type(array);
}
