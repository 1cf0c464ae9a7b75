/* Writes the wire format, checking each value against its type. */
#include "core/inline.h"
#include "core/short_bytes.h"
#include "core/site_internal.h"

#include <stdlib.h>

enum { SMALLEST_CAPACITY = 512 };

kiln_status kiln_bytes_reserve(kiln_call *call, kiln_bytes *out, size_t more) {
    if (more <= out->capacity - out->size)
        return KILN_OK;
    if (more > KILN_MAX_BYTES - out->size)
        return kiln_fail(call, "a row, result or group would pass the limit of %d bytes",
                         KILN_MAX_BYTES);
    size_t capacity = SMALLEST_CAPACITY;
    while (capacity < out->size + more)
        capacity *= 2;
    uint8_t *bytes = realloc(out->bytes, capacity);
    if (bytes == NULL)
        return kiln_fail_for_memory(call);
    out->bytes = bytes;
    out->capacity = capacity;
    return KILN_OK;
}

kiln_status kiln_wire_write_raw(kiln_call *call, kiln_bytes *out, const void *bytes, size_t size) {
    if (size == 0)
        return KILN_OK;
    KILN_TRY(kiln_bytes_reserve(call, out, size));
    memcpy(out->bytes + out->size, bytes, size);
    out->size += size;
    return KILN_OK;
}

KILN_INLINE kiln_status write_tagged(kiln_call *call, kiln_bytes *out, unsigned tag,
                                     const void *bytes, size_t size) {
    if (size >= out->capacity - out->size)
        KILN_TRY(kiln_bytes_reserve(call, out, size + 1));
    uint8_t *at = out->bytes + out->size;
    out->size += size + 1;
    *at = (uint8_t)tag;
    kiln_copy_bytes(at + 1, bytes, size);
    return KILN_OK;
}

static kiln_status fail_for_type(kiln_call *call, const kiln_type *type, kiln_value value) {
    bool can_show = kiln_kind_is_primitive(value.kind);
    return kiln_fail(call, "%s does not fit the type %s",
                     can_show ? kiln_show(call, value) : "a value", kiln_type_name(call, type));
}

static kiln_status write_other(kiln_call *call, kiln_bytes *out, const kiln_type *type,
                               kiln_value value);

/* The commonest kinds are written inline, in the loops over elements. */
KILN_INLINE kiln_status write_value(kiln_call *call, kiln_bytes *out, const kiln_type *type,
                                    kiln_value value) {
    if (value.kind == KILN_STRING && type->kind == KILN_STRING &&
        value.size <= KILN_WIRE_LONGEST_SHORT)
        return write_tagged(call, out, KILN_WIRE_SHORT + value.size, value.bytes, value.size);
    if (value.kind == type->kind && (value.kind == KILN_BIGINT || value.kind == KILN_DOUBLE)) {
        int64_t bits = value.integer;
        return write_tagged(call, out, value.kind, &bits, sizeof bits);
    }
    int32_t integer = (int32_t)value.integer;
    if (value.kind == KILN_BIGINT && type->kind == KILN_INT && integer == value.integer)
        return write_tagged(call, out, KILN_INT, &integer, sizeof integer);
    if (value.kind == KILN_REFERENCE && value.origin.index == KILN_WHOLE_SLOT) {
        uint32_t slot = value.origin.slot;
        return write_tagged(call, out, KILN_WIRE_HELD, &slot, sizeof slot);
    }
    return write_other(call, out, type, value);
}

static kiln_status write_bytes(kiln_call *call, kiln_bytes *out, kiln_value value) {
    if (value.size <= KILN_WIRE_LONGEST_SHORT)
        return write_tagged(call, out, KILN_WIRE_SHORT + value.size, value.bytes, value.size);
    KILN_TRY(write_tagged(call, out, KILN_STRING, &value.size, sizeof value.size));
    return kiln_wire_write_raw(call, out, value.bytes, value.size);
}

static kiln_status write_narrow(kiln_call *call, kiln_bytes *out, const kiln_type *type,
                                kiln_value value) {
    int64_t largest = INT32_MAX;
    if (type->kind == KILN_TINYINT || type->kind == KILN_SMALLINT)
        largest = type->kind == KILN_TINYINT ? INT8_MAX : INT16_MAX;
    if (value.integer > largest || value.integer < -largest - 1)
        return fail_for_type(call, type, value);
    int32_t integer = (int32_t)value.integer;
    return write_tagged(call, out, type->kind, &integer, sizeof integer);
}

static kiln_status write_decimal(kiln_call *call, kiln_bytes *out, const kiln_type *type,
                                 kiln_value value) {
    kiln_value fitted = value;
    KILN_TRY(kiln_cast(call, &fitted, type));
    if (kiln_is_null(fitted))
        return fail_for_type(call, type, value);
    return write_tagged(call, out, KILN_DECIMAL, fitted.bytes, sizeof(kiln_int128));
}

static kiln_status write_elements(kiln_call *call, kiln_bytes *out, kiln_value first,
                                  uint32_t count) {
    uint32_t run[] = {first.origin.slot, first.origin.index, count};
    return write_tagged(call, out, KILN_WIRE_ELEMENTS, run, sizeof run);
}

/* How many of `items`, from the first, are neighbouring elements of one moved array. */
static uint32_t run_length(const kiln_value *items, uint32_t count) {
    uint32_t length = 1;
    while (length < count && items[length].kind == KILN_REFERENCE &&
           items[length].origin.slot == items[0].origin.slot &&
           items[length].origin.index == items[0].origin.index + length)
        length++;
    return length;
}

static kiln_status write_array(kiln_call *call, kiln_bytes *out, const kiln_type *element,
                               kiln_value array) {
    KILN_TRY(write_tagged(call, out, KILN_ARRAY, &array.count, sizeof array.count));
    if (array.is_moved)
        return array.count == 0 ? KILN_OK : write_elements(call, out, array, array.count);
    for (uint32_t i = 0; i < array.count;) {
        kiln_value item = array.items[i];
        if (item.kind == KILN_REFERENCE && item.origin.index != KILN_WHOLE_SLOT) {
            uint32_t length = run_length(&array.items[i], array.count - i);
            KILN_TRY(write_elements(call, out, item, length));
            i += length;
        } else {
            KILN_TRY(write_value(call, out, element, item));
            i++;
        }
    }
    return KILN_OK;
}

static kiln_status write_map(kiln_call *call, kiln_bytes *out, const kiln_type *type,
                             kiln_value map) {
    if (map.is_moved)
        return kiln_fail(call, "a form that only looks up cannot return its map");
    KILN_TRY(write_tagged(call, out, KILN_MAP, &map.count, sizeof map.count));
    for (size_t i = 0; i < map.count; i++) {
        KILN_TRY(write_value(call, out, kiln_key_type(type), map.items[2 * i]));
        KILN_TRY(write_value(call, out, kiln_value_type(type), map.items[2 * i + 1]));
    }
    return KILN_OK;
}

kiln_status kiln_wire_write_fields(kiln_call *call, kiln_bytes *out, const kiln_type *structure,
                                   const kiln_value *fields) {
    KILN_TRY(write_tagged(call, out, KILN_STRUCT, "", 0));
    for (size_t i = 0; i < structure->count; i++)
        KILN_TRY(write_value(call, out, structure->members[i].type, fields[i]));
    return KILN_OK;
}

static kiln_status write_reference(kiln_call *call, kiln_bytes *out, kiln_value value) {
    if (value.kind == KILN_LOOKUP) {
        kiln_value key = value.items[1];
        KILN_TRY(write_tagged(call, out, KILN_WIRE_LOOKUP, &value.items[0].origin.slot,
                              sizeof(uint32_t)));
        return write_value(call, out, kiln_primitive_type(key.kind), key);
    }
    return write_tagged(call, out, KILN_WIRE_ELEMENT, &value.origin, sizeof value.origin);
}

/* The kind that stands for all those whose values look alike. */
static kiln_kind family_of(kiln_kind kind) {
    if (kiln_kind_is_integer(kind))
        return KILN_BIGINT;
    if (kiln_kind_is_string(kind) || kind == KILN_BINARY)
        return KILN_STRING;
    return kind == KILN_FLOAT ? KILN_DOUBLE : kind;
}

static kiln_status write_other(kiln_call *call, kiln_bytes *out, const kiln_type *type,
                               kiln_value value) {
    if (kiln_is_null(value))
        return write_tagged(call, out, KILN_VOID, "", 0);
    if (value.kind >= KILN_REFERENCE)
        return write_reference(call, out, value);
    if (family_of(value.kind) != family_of(type->kind))
        return fail_for_type(call, type, value);

    switch (type->kind) {
    case KILN_BOOLEAN:
        return write_tagged(call, out, KILN_BOOLEAN, &value.boolean, 1);
    case KILN_BIGINT:
    case KILN_DOUBLE:
        return write_tagged(call, out, type->kind, &value.integer, sizeof value.integer);
    case KILN_FLOAT:
        return write_tagged(call, out, KILN_FLOAT, &(float){(float)value.real}, sizeof(float));
    case KILN_DECIMAL:
        return write_decimal(call, out, type, value);
    case KILN_STRING:
    case KILN_BINARY:
        return write_bytes(call, out, value);
    case KILN_VARCHAR:
    case KILN_CHAR:
        KILN_TRY(kiln_cast(call, &value, type));
        return write_bytes(call, out, value);
    case KILN_TIMESTAMP:
    case KILN_INSTANT:
    case KILN_DAY_TIME:
        KILN_TRY(write_tagged(call, out, type->kind, &value.seconds, sizeof value.seconds));
        value.nanos |= value.is_first_of_two ? KILN_WIRE_FIRST_OF_TWO : 0;
        return kiln_wire_write_raw(call, out, &value.nanos, sizeof value.nanos);
    case KILN_ARRAY:
        return write_array(call, out, kiln_element_type(type), value);
    case KILN_MAP:
        return write_map(call, out, type, value);
    case KILN_STRUCT:
        if (value.count != type->count)
            return fail_for_type(call, type, value);
        return kiln_wire_write_fields(call, out, type, value.items);
    default:
        return write_narrow(call, out, type, value);
    }
}

kiln_status kiln_wire_write(kiln_call *call, kiln_bytes *out, const kiln_type *type,
                            kiln_value value) {
    return write_value(call, out, type, value);
}
