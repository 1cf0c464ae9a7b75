/*
 * A call site as Java drives it: Java fills the input, asks for an operation, and reads the
 * output. Both are C's memory, which Java sees as direct buffers.
 */
#ifndef KILN_JVM_EXCHANGE_H
#define KILN_JVM_EXCHANGE_H

#include "core/site_internal.h"

/* CallSite.java repeats the numbers. */
typedef enum kiln_operation {
    KILN_BIND,     /* a request gives a plan */
    KILN_EVALUATE, /* a row gives a result */
    KILN_EXPAND,   /* a row gives rows, the last batch of which is the output */
    KILN_FOLD,     /* a log gives a log of one state, and then its next threshold */
    KILN_FINISH,   /* a log gives a result */
} kiln_operation;

typedef struct kiln_exchange {
    kiln_site *site;
    uint8_t *input;
    size_t input_capacity;
    struct kiln_exchange *previous, *next; /* among all that are open */
} kiln_exchange;

/* `size` is that of a struct which starts with the exchange. A null pointer without memory. */
kiln_exchange *kiln_exchange_open(size_t size);
void kiln_exchange_close(kiln_exchange *exchange);
void kiln_exchange_close_all(void);

/* Replaces the input with an empty one; false without memory. */
bool kiln_exchange_resize_input(kiln_exchange *exchange, size_t capacity);

KILN_CHECKED kiln_status kiln_exchange_run(kiln_exchange *exchange, kiln_operation operation,
                                           size_t input_size);

#endif
