/* What only the host can do, such as moving a job's counter, asked for by name. */
#ifndef KILN_SERVICE_H
#define KILN_SERVICE_H

#include "kiln/call.h"

/* One kind of question. Make it static: a call site knows it by its address. */
typedef struct kiln_service {
    const char *name;
    const char *request; /* a struct type */
    const char *answer;  /* any type */
} kiln_service;

/*
 * Asks the host, with a value for each field of the request. `*is_offered` is false, and the answer
 * NULL, where the host lacks the service; the call site remembers that and does not ask again.
 * A question costs as much as several rows, so ask once for a row at most.
 */
KILN_CHECKED kiln_status kiln_ask(kiln_call *call, const kiln_service *service,
                                  const kiln_value *request, kiln_value *answer, bool *is_offered);

/*
 * Adds `by` to a counter of the job, by one kiln_ask: add up first, and count once. `*total` is the
 * counter's new value in this task or, where the engine has no counters, in this call site. With
 * a null pointer for `total`, nothing is kept in such an engine.
 */
KILN_CHECKED kiln_status kiln_count(kiln_call *call, kiln_value group, kiln_value name, int64_t by,
                                    int64_t *total);

#endif
