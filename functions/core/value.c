/* Making, copying and searching values. */
#include "kiln.h"

static kiln_value *copy_of(kiln_call *call, const kiln_value *values, size_t count) {
    kiln_value *copy = kiln_allocate(call, count, sizeof *copy);
    if (copy != NULL && count > 0)
        memcpy(copy, values, count * sizeof *copy);
    return copy;
}

kiln_status kiln_struct(kiln_call *call, const kiln_value *fields, size_t count, kiln_value *made) {
    kiln_value *copy = copy_of(call, fields, count);
    if (copy == NULL)
        return KILN_FAILED;
    *made = kiln_struct_over(copy, count);
    return KILN_OK;
}

static kiln_status copy_bytes(kiln_call *call, kiln_value *value, size_t size) {
    char *copy = kiln_allocate(call, size, 1);
    if (copy == NULL)
        return KILN_FAILED;
    if (size > 0)
        memcpy(copy, value->bytes, size);
    value->bytes = copy;
    return KILN_OK;
}

static kiln_status copy_items(kiln_call *call, kiln_value *value, size_t count) {
    kiln_value *copy = copy_of(call, value->items, count);
    if (copy == NULL)
        return KILN_FAILED;
    for (size_t i = 0; i < count; i++)
        KILN_TRY(kiln_copy(call, &copy[i]));
    value->items = copy;
    return KILN_OK;
}

kiln_status kiln_copy(kiln_call *call, kiln_value *value) {
    if (value->is_moved || value->kind >= KILN_REFERENCE)
        return kiln_fail(call, "a moved value cannot be copied");
    switch (value->kind) {
    case KILN_STRING:
    case KILN_BINARY:
        return copy_bytes(call, value, value->size);
    case KILN_DECIMAL:
        return copy_bytes(call, value, sizeof(kiln_int128));
    case KILN_ARRAY:
    case KILN_STRUCT:
        return copy_items(call, value, value->count);
    case KILN_MAP:
        return copy_items(call, value, 2 * (size_t)value->count);
    default:
        return KILN_OK;
    }
}

int64_t kiln_find_text(kiln_value text, kiln_value part, size_t from) {
    if (from > text.size || part.size > text.size - from)
        return -1;
    if (part.size == 0)
        return (int64_t)from;
    const char *found = memmem(text.bytes + from, text.size - from, part.bytes, part.size);
    return found == NULL ? -1 : found - text.bytes;
}

kiln_status kiln_lookup(kiln_call *call, kiln_value map, kiln_value key, kiln_value *found) {
    *found = kiln_null();
    if (map.is_moved && !kiln_is_null(key)) {
        kiln_value *question = copy_of(call, (kiln_value[]){map, key}, 2);
        *found = (kiln_value){.kind = KILN_LOOKUP, .items = question};
        return question == NULL ? KILN_FAILED : KILN_OK;
    }
    for (size_t i = 0; i < map.count; i++) {
        if (kiln_equal(kiln_key_at(map, i), key)) {
            *found = kiln_value_at(map, i);
            break;
        }
    }
    return KILN_OK;
}
