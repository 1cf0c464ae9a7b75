/* Hive's types. They are immutable, and live as long as the call site. */
#ifndef KILN_TYPE_H
#define KILN_TYPE_H

#include "kiln/status.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* The numbers are part of the wire format, and Kind.java repeats them. */
typedef enum kiln_kind {
    KILN_VOID, /* the type of a bare NULL, and the kind of every NULL value */
    KILN_BOOLEAN,
    KILN_TINYINT,
    KILN_SMALLINT,
    KILN_INT,
    KILN_BIGINT,
    KILN_DECIMAL,
    KILN_FLOAT,
    KILN_DOUBLE,
    KILN_STRING,
    KILN_VARCHAR,
    KILN_CHAR,
    KILN_BINARY,
    KILN_DATE,
    KILN_TIMESTAMP,
    KILN_INSTANT,    /* timestamp with local time zone */
    KILN_YEAR_MONTH, /* interval_year_month */
    KILN_DAY_TIME,   /* interval_day_time */
    KILN_ARRAY,
    KILN_MAP,
    KILN_STRUCT,
    /* Kinds of value only, which stand for something that stayed in the engine. */
    KILN_REFERENCE,
    KILN_LOOKUP,
} kiln_kind;

enum { KILN_MAX_PRECISION = 38, KILN_MAX_VARCHAR = 65535, KILN_MAX_CHAR = 255 };

typedef struct kiln_type kiln_type;

typedef struct kiln_member {
    const char *name; /* a struct field's, in lower case; otherwise NULL */
    const kiln_type *type;
} kiln_member;

struct kiln_type {
    kiln_kind kind;
    uint32_t length;   /* varchar, char */
    uint8_t precision; /* decimal */
    uint8_t scale;
    uint32_t count; /* of members: an array's element, a map's key and value, a struct's fields */
    const kiln_member *members;
};

static inline const kiln_type *kiln_element_type(const kiln_type *array) {
    return array->members[0].type;
}

static inline const kiln_type *kiln_key_type(const kiln_type *map) {
    return map->members[0].type;
}

static inline const kiln_type *kiln_value_type(const kiln_type *map) {
    return map->members[1].type;
}

static inline bool kiln_kind_is_integer(kiln_kind kind) {
    return kind >= KILN_TINYINT && kind <= KILN_BIGINT;
}

static inline bool kiln_kind_is_number(kiln_kind kind) {
    return kind >= KILN_TINYINT && kind <= KILN_DOUBLE;
}

static inline bool kiln_kind_is_string(kiln_kind kind) {
    return kind >= KILN_STRING && kind <= KILN_CHAR;
}

static inline bool kiln_kind_is_primitive(kiln_kind kind) {
    return kind < KILN_ARRAY;
}

/* The type of a primitive kind; decimal is (10,0), and varchar and char are the longest. */
const kiln_type *kiln_primitive_type(kiln_kind kind);

/* A copy of `shape`, its members and their names, for types built at run time. */
KILN_CHECKED kiln_status kiln_make_type(kiln_call *call, kiln_type shape, const kiln_type **type);

/* Reads Hive's notation, such as "map<string,array<int>>", in any letter case. */
KILN_CHECKED kiln_status kiln_parse_type(kiln_call *call, const char *text, size_t size,
                                         const kiln_type **type);

/* The type in Hive's notation, for messages. */
const char *kiln_type_name(kiln_call *call, const kiln_type *type);

bool kiln_same_type(const kiln_type *a, const kiln_type *b);

/* The narrowest type that both convert to implicitly; `*common` is NULL if there is none. */
KILN_CHECKED kiln_status kiln_common_type(kiln_call *call, const kiln_type *a, const kiln_type *b,
                                          const kiln_type **common);

#endif
