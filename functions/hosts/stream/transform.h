/* Expressions as a filter from standard input to standard output: the script of a TRANSFORM. */
#ifndef KILN_STREAM_TRANSFORM_H
#define KILN_STREAM_TRANSFORM_H

#include "core/expression.h"

#define STREAM_DETAILS                                                                             \
    "Columns are parted by tabs, and NULL is \\N. A table function gives a row for each of its\n"  \
    "own. Beside an aggregate, the other expressions are the key, and lines with one key must\n"   \
    "come together."

typedef struct stream_request {
    const char *program; /* starts each message */
    const char *columns; /* "id bigint, body string" */
    const char *format;  /* a null pointer if none was named */
    const char *const *expressions;
    size_t expression_count;
    const kiln_offer *offer; /* a null pointer for every function */
} stream_request;

enum { STREAM_EXIT_USAGE = 2 };

/* Returns the exit status, after printing why if it is not 0. */
int stream_transform(const stream_request *request);

#endif
