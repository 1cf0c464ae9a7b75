/* Where every value of a text is, for the functions that visit values more than once. */
#ifndef KILN_JSON_OUTLINE_H
#define KILN_JSON_OUTLINE_H

#include "library/json/span.h"

typedef struct json_node {
    uint32_t start; /* in the outline's text */
    uint32_t size;
    uint32_t after;    /* the first node that is not this one or inside it */
    uint32_t key_size; /* with its quotes; 0 unless this is an object's member */
    uint16_t depth;    /* 0 for the root */
    uint8_t kind;
    bool has_escapes : 1;
    bool key_has_escapes : 1;
} json_node;

typedef struct json_outline {
    const char *text; /* with no white space between tokens */
    json_node *nodes; /* in document order, each before its children */
    uint32_t count;   /* 0 if the text is not JSON */
} json_outline;

KILN_CHECKED kiln_status json_make_outline(kiln_call *call, kiln_value text, json_outline *outline);

static inline json_token json_node_span(const json_outline *outline, const json_node *node) {
    return (json_token){outline->text + node->start, node->size, node->kind, node->has_escapes};
}

static inline json_token json_node_key(const json_outline *outline, const json_node *member) {
    const char *colon = outline->text + member->start - 1;
    return (json_token){colon - member->key_size, member->key_size, JSON_STRING,
                        member->key_has_escapes};
}

#endif
