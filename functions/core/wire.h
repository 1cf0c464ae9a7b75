/*
 * Values as bytes: how they cross to and from Java, and how a group's state is kept. Both sides
 * know the type; each value still starts with a tag, so that a disagreement is an error.
 *
 *     tag                         then, little-endian
 *     0                           nothing: NULL
 *     KILN_BOOLEAN                1 byte
 *     KILN_TINYINT to KILN_INT,
 *       KILN_DATE, YEAR_MONTH     4 bytes
 *     KILN_BIGINT                 8 bytes
 *     KILN_FLOAT, KILN_DOUBLE     4 and 8 bytes
 *     KILN_DECIMAL                16 bytes, unscaled
 *     KILN_TIMESTAMP, INSTANT,
 *       DAY_TIME                  8 bytes of seconds, 4 of nanoseconds and KILN_WIRE_FIRST_OF_TWO
 *     KILN_STRING                 4 bytes of size and the bytes, for binary and every string type
 *     KILN_WIRE_SHORT + size      the bytes, likewise
 *     KILN_ARRAY, KILN_MAP        4 bytes of count, and the elements or keys and values
 *     KILN_STRUCT                 the fields
 */
#ifndef KILN_CORE_WIRE_H
#define KILN_CORE_WIRE_H

#include "kiln.h"

_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "numbers are copied as they stand");

/* The tags for moved values. A slot numbers something that Java holds for the current row. */
enum {
    KILN_WIRE_HELD = 32,     /* slot */
    KILN_WIRE_HELD_CONTENTS, /* to C: the slot and count of an array or map */
    KILN_WIRE_ELEMENT,       /* to Java: slot, index */
    KILN_WIRE_ELEMENTS,      /* to Java, inside an array: slot, first index, count */
    KILN_WIRE_LOOKUP,        /* to Java: slot, and a key as a string or bigint */
    KILN_WIRE_SHORT = 64,
    KILN_WIRE_LONGEST_SHORT = 255 - KILN_WIRE_SHORT,
};

#define KILN_WIRE_FIRST_OF_TWO (UINT32_C(1) << 31)

/* The `origin.index` of a reference to a whole slot. */
#define KILN_WHOLE_SLOT UINT32_MAX

typedef struct kiln_reader {
    kiln_call *call;
    const uint8_t *at;
    const uint8_t *end;
    bool takes_references;
} kiln_reader;

/* Strings and decimals point into the bytes that were read. */
KILN_CHECKED kiln_status kiln_wire_read(kiln_reader *in, const kiln_type *type, kiln_value *value);
KILN_CHECKED kiln_status kiln_wire_read_raw(kiln_reader *in, void *target, size_t size);
KILN_CHECKED kiln_status kiln_wire_fail(kiln_reader *in);

/* Bytes from malloc, which start as {0}. */
typedef struct kiln_bytes {
    uint8_t *bytes;
    size_t size;
    size_t capacity;
} kiln_bytes;

KILN_CHECKED kiln_status kiln_bytes_reserve(kiln_call *call, kiln_bytes *out, size_t more);

/* Fails if `value` is not of `type`, so that a faulty body cannot mislead the engine. */
KILN_CHECKED kiln_status kiln_wire_write(kiln_call *call, kiln_bytes *out, const kiln_type *type,
                                         kiln_value value);
KILN_CHECKED kiln_status kiln_wire_write_fields(kiln_call *call, kiln_bytes *out,
                                                const kiln_type *structure,
                                                const kiln_value *fields);
KILN_CHECKED kiln_status kiln_wire_write_raw(kiln_call *call, kiln_bytes *out, const void *bytes,
                                             size_t size);

#endif
