/* Unpredictable bytes from the kernel. A function that uses them is at least KILN_VOLATILE. */
#ifndef KILN_RANDOM_H
#define KILN_RANDOM_H

#include "kiln/call.h"

enum { KILN_UUID_SIZE = 36 };

/* Fetched in bulk, so that most rows make no system call. It starts as zeros, in `call->site`. */
typedef struct kiln_random {
    uint8_t bytes[4096];
    size_t left;
} kiln_random;

/* Writes a version 4 UUID, in lower case and not terminated. */
KILN_CHECKED kiln_status kiln_random_uuid(kiln_call *call, kiln_random *random,
                                          char text[KILN_UUID_SIZE]);

#endif
