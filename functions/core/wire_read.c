/* Reads the wire format, trusting none of it: partial results come back from disks and networks. */
#include "core/wire_read.h"

enum { NANOS_A_SECOND = 1000000000 };

kiln_status kiln_wire_fail(kiln_reader *in) {
    return kiln_fail(in->call, "a row or partial result is corrupt, or of another type");
}

static inline size_t left(const kiln_reader *in) {
    return (size_t)(in->end - in->at);
}

static inline kiln_status read_raw(kiln_reader *in, void *target, size_t size) {
    if (size > left(in))
        return kiln_wire_fail(in);
    memcpy(target, in->at, size);
    in->at += size;
    return KILN_OK;
}

kiln_status kiln_wire_read_raw(kiln_reader *in, void *target, size_t size) {
    return read_raw(in, target, size);
}

static inline bool holds_bytes(kiln_kind kind) {
    return kind >= KILN_STRING && kind <= KILN_BINARY;
}

static inline kiln_status read_bytes(kiln_reader *in, kiln_kind kind, uint32_t size,
                                     kiln_value *value) {
    if (size > left(in))
        return kiln_wire_fail(in);
    *value = kind == KILN_BINARY ? kiln_binary(in->at, size) : kiln_string((char *)in->at, size);
    in->at += size;
    return KILN_OK;
}

static kiln_status read_container(kiln_reader *in, const kiln_type *type, kiln_value *value) {
    uint32_t count = type->count;
    if (type->kind != KILN_STRUCT)
        KILN_TRY(read_raw(in, &count, sizeof count));
    size_t total = (type->kind == KILN_MAP ? 2 : 1) * (size_t)count;
    if (total > left(in))
        return kiln_wire_fail(in);
    if (count > KILN_MAX_ELEMENTS)
        return kiln_fail(in->call, "an array or map passes the limit of %d elements",
                         KILN_MAX_ELEMENTS);
    kiln_value *items = kiln_allocate(in->call, total, sizeof *items);
    if (items == NULL)
        return KILN_FAILED;

    const uint8_t *at = in->at;
    const kiln_member *first = type->members;
    const kiln_member *member = first;
    for (size_t i = 0; i < total; i++) {
        KILN_TRY(kiln_wire_read_at(in, &at, member->type, &items[i]));
        member = member + 1 == first + type->count ? first : member + 1;
    }
    in->at = at;
    *value = (kiln_value){.items = items, .head = kiln_head(type->kind, count)};
    return KILN_OK;
}

static kiln_status read_reference(kiln_reader *in, uint8_t tag, const kiln_type *type,
                                  kiln_value *value) {
    uint32_t slot = 0;
    KILN_TRY(read_raw(in, &slot, sizeof slot));
    if (tag == KILN_WIRE_HELD) {
        *value =
            (kiln_value){.origin = {slot, KILN_WHOLE_SLOT}, .head = kiln_head(KILN_REFERENCE, 0)};
        return KILN_OK;
    }
    if (type->kind != KILN_ARRAY && type->kind != KILN_MAP)
        return kiln_wire_fail(in);
    uint32_t count = 0;
    KILN_TRY(read_raw(in, &count, sizeof count));
    const kiln_value moved = {.is_moved = true};
    *value = (kiln_value){.integer = slot, .head = kiln_head(type->kind, count) | moved.head};
    return KILN_OK;
}

static kiln_status read_primitive(kiln_reader *in, const kiln_type *type, kiln_value *value) {
    *value = (kiln_value){.head = kiln_head(type->kind, 0)};
    switch (type->kind) {
    case KILN_BOOLEAN: {
        uint8_t truth = 0;
        KILN_TRY(read_raw(in, &truth, sizeof truth));
        value->boolean = truth != 0;
        return KILN_OK;
    }
    case KILN_BIGINT:
    case KILN_DOUBLE:
        return read_raw(in, &value->integer, sizeof value->integer);
    case KILN_FLOAT: {
        float real = 0;
        KILN_TRY(read_raw(in, &real, sizeof real));
        value->real = real;
        return KILN_OK;
    }
    case KILN_DECIMAL:
        KILN_TRY(read_bytes(in, KILN_BINARY, sizeof(kiln_int128), value));
        *value = (kiln_value){.kind = KILN_DECIMAL, .bytes = value->bytes, .scale = type->scale};
        return KILN_OK;
    case KILN_TIMESTAMP:
    case KILN_INSTANT:
    case KILN_DAY_TIME:
        KILN_TRY(read_raw(in, &value->seconds, sizeof value->seconds));
        KILN_TRY(read_raw(in, &value->nanos, sizeof value->nanos));
        value->is_first_of_two = (value->nanos & KILN_WIRE_FIRST_OF_TWO) != 0;
        value->nanos &= ~KILN_WIRE_FIRST_OF_TWO;
        return value->nanos < NANOS_A_SECOND ? KILN_OK : kiln_wire_fail(in);
    default: {
        int32_t integer = 0;
        KILN_TRY(read_raw(in, &integer, sizeof integer));
        value->integer = integer;
        if (kiln_kind_is_integer(type->kind))
            value->kind = KILN_BIGINT;
        return KILN_OK;
    }
    }
}

kiln_status kiln_wire_read(kiln_reader *in, const kiln_type *type, kiln_value *value) {
    uint8_t tag = 0;
    KILN_TRY(read_raw(in, &tag, sizeof tag));
    if (tag >= KILN_WIRE_SHORT && holds_bytes(type->kind))
        return read_bytes(in, type->kind, tag - KILN_WIRE_SHORT, value);
    if (tag == KILN_VOID) {
        *value = kiln_null();
        return KILN_OK;
    }
    if (in->takes_references && (tag == KILN_WIRE_HELD || tag == KILN_WIRE_HELD_CONTENTS))
        return read_reference(in, tag, type, value);
    if (tag != (holds_bytes(type->kind) ? KILN_STRING : type->kind))
        return kiln_wire_fail(in);
    if (tag == KILN_STRING) {
        uint32_t size = 0;
        KILN_TRY(read_raw(in, &size, sizeof size));
        return read_bytes(in, type->kind, size, value);
    }
    if (kiln_kind_is_primitive(type->kind))
        return read_primitive(in, type, value);
    return read_container(in, type, value);
}
