/* JSONPath, as RFC 9535 has it, less filters. */
#ifndef KILN_JSON_PATH_H
#define KILN_JSON_PATH_H

#include "core/short_bytes.h"
#include "kiln.h"

/* In a path that may match many values, as the work is this many times the text's size. */
enum { JSON_MAX_SELECTORS = 256 };

typedef enum json_selector_kind {
    JSON_BY_NAME,
    JSON_BY_INDEX,
    JSON_BY_SLICE,
    JSON_BY_WILDCARD,
} json_selector_kind;

typedef struct json_selector {
    json_selector_kind kind;
    kiln_value name;
    int64_t index;
    int64_t start, stop, step; /* an end that was left out lies beyond any array */
} json_selector;

typedef struct json_segment {
    const json_selector *selectors;
    size_t count;
    bool descends;
} json_segment;

typedef struct json_path {
    json_segment *segments;
    size_t count;
} json_path;

static inline bool json_is_named(kiln_value name, const json_selector *selector) {
    return name.size == selector->name.size &&
           kiln_same_bytes(name.bytes, selector->name.bytes, name.size);
}

/* Compilers that make a json_path. A single one has only a name or an index from 0 a segment. */
kiln_status json_compile_path(kiln_call *call, kiln_value text, void **compiled);
kiln_status json_compile_single_path(kiln_call *call, kiln_value text, void **compiled);

#endif
