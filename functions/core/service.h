/*
 * Services as a host sees them. A request is the service's name and then a struct, both in the
 * wire format. A reply is one of the bytes below, and then the answer or a message.
 */
#ifndef KILN_CORE_SERVICE_H
#define KILN_CORE_SERVICE_H

#include "kiln.h"

/* Services.java repeats the numbers. */
enum { KILN_REPLY_ABSENT, KILN_REPLY_ANSWER, KILN_REPLY_FAILURE };

/* A site's part in this, which starts as {0}: a host that offers nothing. */
typedef struct kiln_services {
    /* Both are binaries. The reply is in the call's memory. */
    kiln_status (*ask)(kiln_call *call, kiln_value request, kiln_value *reply);
    struct kiln_known_service *known;
    kiln_dict totals; /* of counters that the host does not keep */
} kiln_services;

#endif
