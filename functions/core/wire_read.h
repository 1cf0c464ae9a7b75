/*
 * Reading one value, with the commonest kinds inline. The place is a variable of the caller's, so
 * that it can stay in a register through a loop over elements or rows.
 */
#ifndef KILN_CORE_WIRE_READ_H
#define KILN_CORE_WIRE_READ_H

#include "core/inline.h"
#include "core/wire.h"

/* Reads at `*at`, and moves that on; `in->at` is left behind. */
KILN_INLINE kiln_status kiln_wire_read_at(kiln_reader *in, const uint8_t **at,
                                          const kiln_type *type, kiln_value *value) {
    const uint8_t *next = *at;
    size_t left = (size_t)(in->end - next);
    kiln_kind kind = type->kind;
    uint8_t tag = left > 0 ? *next : KILN_VOID;
    size_t short_size = (size_t)tag - KILN_WIRE_SHORT;

    if (kind == KILN_STRING && tag >= KILN_WIRE_SHORT && short_size < left) {
        *value = kiln_string((const char *)next + 1, short_size);
        *at = next + 1 + short_size;
    } else if (tag == kind && (kind == KILN_BIGINT || kind == KILN_DOUBLE) &&
               left > sizeof(int64_t)) {
        memcpy(&value->integer, next + 1, sizeof(int64_t));
        value->head = kiln_head(kind, 0);
        *at = next + 1 + sizeof(int64_t);
    } else if (tag == kind && kind == KILN_INT && left > sizeof(int32_t)) {
        int32_t integer = 0;
        memcpy(&integer, next + 1, sizeof integer);
        *value = kiln_integer(integer);
        *at = next + 1 + sizeof integer;
    } else {
        in->at = next;
        KILN_TRY(kiln_wire_read(in, type, value));
        *at = in->at;
    }
    return KILN_OK;
}

#endif
