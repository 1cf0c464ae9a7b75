/*
 * Binding over the wire. Java sends a request (Request.java) and gets a plan (Plan.java): which
 * arguments cross with each row, which values stay in Java, and the type of the result.
 */
#ifndef KILN_JVM_PLAN_H
#define KILN_JVM_PLAN_H

#include "core/site_internal.h"

/* How the values at one place in a type travel. Type.java repeats the numbers. */
typedef enum kiln_crossing {
    KILN_CROSS_COPIED,
    KILN_CROSS_MOVED,
    KILN_CROSS_CONTENTS_MOVED,  /* an argument's array or map crosses as its size */
    KILN_CROSS_MOVED_OR_COPIED, /* a result's value may also be a constant's */
} kiln_crossing;

/* `*given` is the number of arguments in the request. */
KILN_CHECKED kiln_status kiln_bind_request(kiln_site *site, const uint8_t *request, size_t size,
                                           int *given);

/* Writes the plan to `site->output`. */
KILN_CHECKED kiln_status kiln_write_plan(kiln_site *site, int given);

#endif
