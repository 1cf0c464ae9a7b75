/*
 * A call site, as hosts written in C use it. Sites share nothing, so each thread may have its
 * own. Before it is bound, a site's call serves as a place for memory and an error message.
 */
#ifndef KILN_CORE_SITE_H
#define KILN_CORE_SITE_H

#include "kiln.h"

typedef struct kiln_site kiln_site;

typedef struct kiln_argument {
    const kiln_type *type;
    bool is_constant;
    kiln_value constant;
} kiln_argument;

/* A null pointer if memory has run out. */
kiln_site *kiln_site_new(void);
void kiln_site_free(kiln_site *site);

kiln_call *kiln_site_call(kiln_site *site);

/* The bytes of memory that last as long as the site. */
size_t kiln_site_size(const kiln_site *site);

/* Why the last operation failed, starting with the function's name if the site has one. */
const char *kiln_site_error(const kiln_site *site);

/* Picks the form and prepares it, once. The types and constants must outlive the site. */
KILN_CHECKED kiln_status kiln_site_bind(kiln_site *site, const kiln_function *function, int argc,
                                        const kiln_argument *arguments);

/*
 * A row has a value for each argument; those of constants are not read. A result lasts until the
 * site's next operation, and may point into the row.
 */
KILN_CHECKED kiln_status kiln_site_evaluate(kiln_site *site, const kiln_value *row,
                                            kiln_value *result);

/* Receives a table function's row as a struct. KILN_FAILED stops the function. */
typedef kiln_status (*kiln_receiver)(void *context, kiln_value row);

KILN_CHECKED kiln_status kiln_site_expand(kiln_site *site, const kiln_value *row,
                                          kiln_receiver receiver, void *context);

/*
 * A group of an aggregate: a log of rows and folded states, which starts as {0}. Its bytes are
 * also its partial result, for any site bound to the same arguments.
 */
typedef struct kiln_log {
    uint8_t *bytes;
    size_t size;
    size_t capacity;
    size_t folded_size;
} kiln_log;

KILN_CHECKED kiln_status kiln_log_row(kiln_site *site, kiln_log *log, const kiln_value *row);
KILN_CHECKED kiln_status kiln_log_partial(kiln_site *site, kiln_log *log, const void *bytes,
                                          size_t size);

/* Replaces the log with the one state that it comes to. */
KILN_CHECKED kiln_status kiln_log_fold(kiln_site *site, kiln_log *log);

/* More rows may follow. */
KILN_CHECKED kiln_status kiln_log_result(kiln_site *site, kiln_log *log, kiln_value *result);

void kiln_log_free(kiln_log *log);

#endif
