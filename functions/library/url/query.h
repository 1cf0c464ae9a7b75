/* A URL's query and its escapes. Logged URLs are seldom well formed, so nothing is refused. */
#ifndef KILN_URL_QUERY_H
#define KILN_URL_QUERY_H

#include "kiln.h"

typedef struct url_parameter {
    kiln_value whole;
    kiln_value name;
    kiln_value value;
} url_parameter;

/* From after the first `?` to the first `#`; NULL if there is none. */
kiln_value url_query(kiln_value url);

/* The next part between ampersands, empty or not, as written. `query` is NULL after the last. */
bool take_parameter(kiln_value *query, url_parameter *parameter);

/* Undoes %XX and `+`. A broken escape stays as written. */
kiln_value decode_url_text(kiln_call *call, kiln_value text);

/* Where the first `%` without two hex digits is, or -1. */
int64_t find_broken_escape(kiln_value text);

/* What comes before the first `byte`, or all of `text`. */
static inline kiln_value text_before(kiln_value text, char byte) {
    const char *found = text.size > 0 ? memchr(text.bytes, byte, text.size) : NULL;
    return found == NULL ? text : kiln_slice(text, 0, (size_t)(found - text.bytes));
}

#endif
