#include "hosts/jvm/exchange.h"

#include "core/fold.h"
#include "hosts/jvm/plan.h"

#include <pthread.h>
#include <stdlib.h>

enum { LARGE_OUTPUT = 1 << 20 };

/* When a class loader goes, so does the Java code that would close its last sites. */
static kiln_exchange *all_open;
static pthread_mutex_t all_open_lock = PTHREAD_MUTEX_INITIALIZER;

kiln_exchange *kiln_exchange_open(size_t size) {
    kiln_exchange *exchange = calloc(1, size);
    kiln_site *site = kiln_site_new();
    if (exchange == NULL || site == NULL) {
        free(exchange);
        kiln_site_free(site);
        return NULL;
    }
    exchange->site = site;

    pthread_mutex_lock(&all_open_lock);
    exchange->next = all_open;
    if (all_open != NULL)
        all_open->previous = exchange;
    all_open = exchange;
    pthread_mutex_unlock(&all_open_lock);
    return exchange;
}

static void release(kiln_exchange *exchange) {
    kiln_site_free(exchange->site);
    free(exchange->input);
    free(exchange);
}

void kiln_exchange_close(kiln_exchange *exchange) {
    pthread_mutex_lock(&all_open_lock);
    if (exchange->previous != NULL)
        exchange->previous->next = exchange->next;
    else
        all_open = exchange->next;
    if (exchange->next != NULL)
        exchange->next->previous = exchange->previous;
    pthread_mutex_unlock(&all_open_lock);
    release(exchange);
}

void kiln_exchange_close_all(void) {
    pthread_mutex_lock(&all_open_lock);
    while (all_open != NULL) {
        kiln_exchange *next = all_open->next;
        release(all_open);
        all_open = next;
    }
    pthread_mutex_unlock(&all_open_lock);
}

bool kiln_exchange_resize_input(kiln_exchange *exchange, size_t capacity) {
    uint8_t *input = malloc(capacity);
    if (input == NULL)
        return false;
    free(exchange->input);
    exchange->input = input;
    exchange->input_capacity = capacity;
    return true;
}

/* So that one huge row does not pin its buffer for the rest of the task. */
static void trim_output(kiln_bytes *output) {
    if (output->capacity <= LARGE_OUTPUT || output->size >= output->capacity / 8)
        return;
    size_t capacity = output->size < LARGE_OUTPUT ? LARGE_OUTPUT : output->size;
    uint8_t *bytes = realloc(output->bytes, capacity);
    if (bytes != NULL) {
        output->bytes = bytes;
        output->capacity = capacity;
    }
}

static kiln_status run_row(kiln_site *site, kiln_operation operation, const uint8_t *row,
                           size_t size) {
    kiln_site_begin(site);
    kiln_reader in = {.call = &site->call, .at = row, .end = row + size, .takes_references = true};
    bool skipped = false;
    KILN_TRY(kiln_site_read_row(site, &in, &row, &skipped));
    if (operation == KILN_EVALUATE)
        return kiln_site_answer(site, skipped);
    return kiln_site_emit_rows(site, skipped);
}

static kiln_status fold(kiln_site *site, const uint8_t *log, size_t size) {
    KILN_TRY(kiln_fold(site, log, size));
    uint32_t threshold = (uint32_t)kiln_fold_threshold(site, site->output.size);
    return kiln_wire_write_raw(&site->call, &site->output, &threshold, sizeof threshold);
}

static kiln_status bind(kiln_site *site, const uint8_t *request, size_t size) {
    int given = 0;
    KILN_TRY(kiln_bind_request(site, request, size, &given));
    return kiln_write_plan(site, given);
}

static kiln_status run(kiln_site *site, kiln_operation operation, const uint8_t *input,
                       size_t size) {
    const kiln_form *form = site->form;
    if (form == NULL && operation == KILN_BIND)
        return bind(site, input, size);
    if (form != NULL && ((operation == KILN_EVALUATE && form->scalar != NULL) ||
                         (operation == KILN_EXPAND && form->rows != NULL)))
        return run_row(site, operation, input, size);
    if (form != NULL && form->step != NULL && operation == KILN_FOLD)
        return fold(site, input, size);
    if (form != NULL && form->step != NULL && operation == KILN_FINISH)
        return kiln_fold_to_result(site, input, size);
    return kiln_fail(&site->call, "it is registered as another kind of function than it is");
}

kiln_status kiln_exchange_run(kiln_exchange *exchange, kiln_operation operation,
                              size_t input_size) {
    size_t size = input_size < exchange->input_capacity ? input_size : exchange->input_capacity;
    KILN_TRY(run(exchange->site, operation, exchange->input, size));
    trim_output(&exchange->site->output);
    return KILN_OK;
}
