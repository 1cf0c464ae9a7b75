/* Spans: tokens that cover a whole well-formed value, an array's or object's contents included. */
#ifndef KILN_JSON_SPAN_H
#define KILN_JSON_SPAN_H

#include "library/json/path.h"
#include "library/json/reader.h"

static inline json_token json_read_span(json_reader *reader) {
    json_token token = json_read(reader);
    json_skip(reader, token);
    token.size = (uint32_t)(reader->at - token.start);
    return token;
}

/* The value at a single path. A JSON_FAULT if there is none, or if any of `text` is not JSON. */
json_token json_find(kiln_call *call, kiln_value text, const json_path *path);

/* The span as written, less the white space between tokens. */
kiln_value json_compact(kiln_call *call, json_token span);

/* A string's text, NULL for null, and otherwise the span as written. */
static inline kiln_value json_unquoted(kiln_call *call, json_token span) {
    if (span.kind == JSON_STRING)
        return json_text(call, span);
    return span.kind == JSON_NULL ? kiln_null() : json_source(span);
}

/* SQLite's word for a kind of value. */
kiln_value json_type_word(json_kind kind);

#endif
