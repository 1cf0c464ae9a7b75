/* How failure travels, and the limits past which a call fails. */
#ifndef KILN_STATUS_H
#define KILN_STATUS_H

/* The message that goes with KILN_FAILED is on the call: see kiln_fail. */
typedef enum kiln_status { KILN_OK, KILN_FAILED } kiln_status;

#define KILN_CHECKED __attribute__((warn_unused_result))

/* Returns from the enclosing function if `step` fails. */
#define KILN_TRY(step)                                                                             \
    do {                                                                                           \
        if (__builtin_expect((step) != KILN_OK, 0))                                                \
            return KILN_FAILED;                                                                    \
    } while (0)

enum {
    KILN_MAX_BYTES = 1 << 30,    /* in a string, a row, a result or a group's state */
    KILN_MAX_ELEMENTS = 1 << 26, /* in an array or a map */
    KILN_MAX_DEPTH = 100,        /* levels of nesting in a type, and so in a value */
};

typedef struct kiln_call kiln_call;

#endif
