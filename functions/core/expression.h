/*
 * HiveQL expressions, as examples and the `kiln` command write them: literals, columns, CAST,
 * array(), map(), struct(), named_struct(), unhex() and calls of the registry's functions.
 */
#ifndef KILN_CORE_EXPRESSION_H
#define KILN_CORE_EXPRESSION_H

#include "core/site.h"

/*
 * Runs `expression` over the rows in `over`, which is written as in a kiln_example and may be a
 * null pointer. `*lines` becomes an array of strings, one for each row of the result. It lives in
 * the memory of `call`, which also takes any error:
 *
 *     kiln_site *site = kiln_site_new();
 *     if (kiln_run_expression(kiln_site_call(site), "collect(x)", "1, 2", &lines) != KILN_OK)
 *         puts(kiln_site_error(site));
 */
KILN_CHECKED kiln_status kiln_run_expression(kiln_call *call, const char *expression,
                                             const char *over, kiln_value *lines);

/* For rows that arrive one at a time. It lives, and fails, in the call that compiled it. */
typedef struct kiln_expression kiln_expression;

/* `columns` is a struct type, with a field for each value of a row. */
KILN_CHECKED kiln_status kiln_compile_expression(kiln_call *call, const char *text,
                                                 const kiln_type *columns,
                                                 kiln_expression **expression);

/* A name that a bundle gives to a function, which has another in its descriptor. */
typedef struct kiln_offered {
    const char *name;
    const char *function;
} kiln_offered;

/* The functions of a bundle. They answer to both names. */
typedef struct kiln_offer {
    const char *bundle; /* its name and version */
    const kiln_offered *items;
    size_t count;
} kiln_offer;

/* The same, with only the functions that are offered; a null pointer offers all. */
KILN_CHECKED kiln_status kiln_compile_offered(kiln_call *call, const char *text,
                                              const kiln_type *columns, const kiln_offer *offer,
                                              kiln_expression **expression);

/* Whether it holds an aggregate, and whether it is a table function. It may be both. */
bool kiln_expression_aggregates(const kiln_expression *expression);
bool kiln_expression_expands(const kiln_expression *expression);

/* An array of the names of the columns that it reads. */
kiln_value kiln_expression_columns(const kiln_expression *expression);

/* Of each result; a table function's is a struct. */
const kiln_type *kiln_expression_type(const kiln_expression *expression);

/*
 * Hands `receiver` one result for a scalar and any number for a table function. An expression
 * with an aggregate in it holds them back until kiln_finish_expression.
 */
KILN_CHECKED kiln_status kiln_feed_expression(kiln_expression *expression, const kiln_value *row,
                                              kiln_receiver receiver, void *context);
KILN_CHECKED kiln_status kiln_finish_expression(kiln_expression *expression, kiln_receiver receiver,
                                                void *context);

/* Empties its aggregates, for the next group. */
void kiln_restart_expression(kiln_expression *expression);

#endif
