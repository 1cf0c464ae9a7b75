/* A Hive type, with all that reading or writing it as JSON needs worked out before any row. */
#ifndef KILN_JSON_SHAPE_H
#define KILN_JSON_SHAPE_H

#include "kiln.h"

typedef struct json_shape json_shape;

/* A key that fills a struct's field. */
typedef struct json_target {
    uint32_t field;
    bool is_fallback;               /* the plain name, which yields to the one in camel case */
    const struct json_target *also; /* another field that has the same key */
} json_target;

struct json_shape {
    kiln_kind kind;
    const kiln_type *type;
    json_shape *members; /* a struct's fields; otherwise one, for the elements or values */
    bool is_camel;

    /* As a struct's field. */
    kiln_value label;            /* its key as JSON, with the colon */
    const json_target *labelled; /* all that this key fills */

    /* As a struct. */
    kiln_dict places; /* from each key to its place in `targets` */
    json_target *targets;
    uint64_t key_sizes; /* a bit for each size modulo 64, which rules out most unwanted keys */
    bool has_fallbacks;
};

/* Fails for a type that JSON cannot hold. */
KILN_CHECKED kiln_status json_make_shape(kiln_call *call, const kiln_type *type, bool is_camel,
                                         json_shape *shape);

/* What `key` fills in a struct; a null pointer if nothing. */
static inline const json_target *json_find_target(const json_shape *shape, kiln_value key) {
    if ((shape->key_sizes >> key.size % 64 & 1) == 0)
        return NULL;
    const kiln_value *place = kiln_get(&shape->places, key);
    return place == NULL ? NULL : &shape->targets[place->integer];
}

#endif
