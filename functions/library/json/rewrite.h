/* Any JSON value as a string, for from_json. */
#ifndef KILN_JSON_REWRITE_H
#define KILN_JSON_REWRITE_H

#include "library/json/reader.h"

/* Working memory, which starts as {0} and serves any number of values in one row. */
typedef struct json_rewriter {
    kiln_buffer text;
    kiln_list starts;  /* where each piece of `text` starts */
    kiln_list links;   /* the piece that follows each in the result */
    kiln_list keys;    /* of the members of all open objects */
    kiln_list firsts;  /* the first piece of each of those members */
    kiln_list objects; /* where each open object's members start in those two */
} json_rewriter;

/*
 * The value that `token` began, other than a string, as the writer would give it: no white space,
 * the fewest escapes, fractions as doubles, and a repeated key once, in its first place with its
 * last value.
 */
KILN_CHECKED kiln_status json_rewrite(kiln_call *call, json_rewriter *rewriter, json_reader *reader,
                                      json_token token, kiln_value *text);

#endif
