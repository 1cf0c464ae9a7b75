/* Values: small, passed by value, and never the owner of what they point to. */
#ifndef KILN_VALUE_H
#define KILN_VALUE_H

#include "kiln/type.h"

#include <string.h>

__extension__ typedef __int128 kiln_int128;
__extension__ typedef unsigned __int128 kiln_uint128;

/*
 * All zeros is NULL, which therefore reads as false, 0, and an empty string, array or map.
 * Every integer has the kind KILN_BIGINT, and every string, varchar and char KILN_STRING; the
 * core checks a result against its declared type.
 */
typedef struct kiln_value {
    union {
        int64_t integer; /* also a date's days since 1970, and a year-month interval's months */
        bool boolean;
        double real;       /* float, double */
        const char *bytes; /* string, binary: not terminated, and not always valid UTF-8 */
        int64_t seconds;   /* timestamp, instant: since 1970; day-time interval: rounded down */
        const struct kiln_value *items; /* private: read with kiln_item and its like */
        struct {
            uint32_t slot, index;
        } origin; /* private: where a moved value is */
    };
    union {
        struct {
            union {
                uint32_t size;  /* bytes of a string or binary */
                uint32_t count; /* elements, entries or fields */
                uint32_t nanos; /* 0 to 999999999, added to `seconds` */
            };
            uint8_t kind;
            union {
                uint8_t scale;        /* decimal */
                bool is_first_of_two; /* timestamp: before clocks went back, where an engine can
                                         tell */
            };
            bool is_moved; /* private: an array or map whose contents stayed in the engine */
        };
        uint64_t head; /* private: those four at once, see kiln_head */
    };
} kiln_value;

/* Private. A value that is stored in parts and then loaded whole stalls the processor. */
static inline uint64_t kiln_head(kiln_kind kind, size_t count) {
    return (uint64_t)kind << 32 | (uint32_t)count;
}

static inline kiln_value kiln_null(void) {
    return (kiln_value){.integer = 0, .head = 0};
}

static inline bool kiln_is_null(kiln_value value) {
    return value.kind == KILN_VOID;
}

static inline kiln_value kiln_boolean(bool truth) {
    return (kiln_value){.integer = truth, .head = kiln_head(KILN_BOOLEAN, 0)};
}

static inline kiln_value kiln_integer(int64_t integer) {
    return (kiln_value){.integer = integer, .head = kiln_head(KILN_BIGINT, 0)};
}

static inline kiln_value kiln_float(float real) {
    return (kiln_value){.real = real, .head = kiln_head(KILN_FLOAT, 0)};
}

static inline kiln_value kiln_double(double real) {
    return (kiln_value){.real = real, .head = kiln_head(KILN_DOUBLE, 0)};
}

/* Not a copy: the bytes must last as long as the value is used. */
static inline kiln_value kiln_string(const char *bytes, size_t size) {
    return (kiln_value){.bytes = bytes, .head = kiln_head(KILN_STRING, size)};
}

static inline kiln_value kiln_c_string(const char *text) {
    return kiln_string(text, strlen(text));
}

static inline kiln_value kiln_binary(const void *bytes, size_t size) {
    return (kiln_value){.bytes = bytes, .head = kiln_head(KILN_BINARY, size)};
}

static inline kiln_value kiln_date(int64_t days) {
    return (kiln_value){.integer = days, .head = kiln_head(KILN_DATE, 0)};
}

/* A wall-clock time, counted as if it were UTC. */
static inline kiln_value kiln_timestamp(int64_t seconds, uint32_t nanos) {
    return (kiln_value){.seconds = seconds, .head = kiln_head(KILN_TIMESTAMP, nanos)};
}

static inline kiln_value kiln_array(const kiln_value *items, size_t count) {
    return (kiln_value){.items = items, .head = kiln_head(KILN_ARRAY, count)};
}

/* `pairs` is key, value, key, value and so on, with no key twice. */
static inline kiln_value kiln_map(const kiln_value *pairs, size_t count) {
    return (kiln_value){.items = pairs, .head = kiln_head(KILN_MAP, count)};
}

/* Not a copy, unlike kiln_struct: `fields` must last as long as the value is used. */
static inline kiln_value kiln_struct_over(const kiln_value *fields, size_t count) {
    return (kiln_value){.items = fields, .head = kiln_head(KILN_STRUCT, count)};
}

/* The decimal `unscaled` / 10^`scale`. */
KILN_CHECKED kiln_status kiln_decimal(kiln_call *call, kiln_int128 unscaled, int scale,
                                      kiln_value *decimal);

/* Copies `fields`, so they may be on the stack. */
KILN_CHECKED kiln_status kiln_struct(kiln_call *call, const kiln_value *fields, size_t count,
                                     kiln_value *made);

static inline kiln_int128 kiln_unscaled(kiln_value decimal) {
    kiln_int128 unscaled = 0;
    if (decimal.kind == KILN_DECIMAL)
        memcpy(&unscaled, decimal.bytes, sizeof unscaled);
    return unscaled;
}

/* An array's element or a struct's field; NULL when out of range. */
static inline kiln_value kiln_item(kiln_value array, int64_t index) {
    if (index < 0 || index >= array.count)
        return kiln_null();
    if (!array.is_moved)
        return array.items[index];
    /* The upper half of `integer` is `origin.index`. */
    return (kiln_value){.integer = array.integer + (index << 32),
                        .head = kiln_head(KILN_REFERENCE, 0)};
}

/* The key of a map's entry; NULL when out of range. */
static inline kiln_value kiln_key_at(kiln_value map, size_t index) {
    return index < map.count && !map.is_moved ? map.items[2 * index] : kiln_null();
}

static inline kiln_value kiln_value_at(kiln_value map, size_t index) {
    return index < map.count && !map.is_moved ? map.items[2 * index + 1] : kiln_null();
}

/* At most `count` elements of an array, or bytes of a string or binary, from `start`. */
static inline kiln_value kiln_slice(kiln_value whole, size_t start, size_t count) {
    if (whole.count == 0)
        return whole;
    size_t skipped = start < whole.count ? start : whole.count;
    size_t left = whole.count - skipped;
    if (whole.kind != KILN_ARRAY)
        whole.bytes += skipped;
    else if (whole.is_moved)
        whole.origin.index += (uint32_t)skipped;
    else
        whole.items += skipped;
    whole.head -= whole.count - (count < left ? count : left);
    return whole;
}

/* Where `part` first occurs in `text` at or after byte `from`; -1 if it does not. */
int64_t kiln_find_text(kiln_value text, kiln_value part, size_t from);

/* The index of the first element of `array` that equals `item`; -1 if none does. */
int64_t kiln_find_item(kiln_value array, kiln_value item);

/* The value that `map` has for `key`, or NULL. For many look-ups, fill a kiln_dict. */
KILN_CHECKED kiln_status kiln_lookup(kiln_call *call, kiln_value map, kiln_value key,
                                     kiln_value *found);

/*
 * Equality, order and hash of two values of one type, at any depth. NULL equals NULL and comes
 * first; NaN equals NaN and comes last; 0.0 equals -0.0; text compares by unsigned bytes; the
 * order of a map's entries plays no part. Hashes differ from process to process: never store one.
 */
bool kiln_equal(kiln_value a, kiln_value b);
int kiln_compare(kiln_value a, kiln_value b);
uint64_t kiln_hash(kiln_value value);

/* Replaces `*value` with a deep copy in the call's memory. */
KILN_CHECKED kiln_status kiln_copy(kiln_call *call, kiln_value *value);

#endif
