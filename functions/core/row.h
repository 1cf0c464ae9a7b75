/* The steps that every row takes through a site. */
#ifndef KILN_CORE_ROW_H
#define KILN_CORE_ROW_H

#include "core/site_internal.h"
#include "core/wire_read.h"

/* Starts an operation: the last one's memory, output and failure go. */
static inline void kiln_site_begin(kiln_site *site) {
    kiln_arena_reset(&site->passing);
    site->memory = &site->passing;
    site->output.size = 0;
    site->call.failed = false;
}

static inline bool kiln_site_refuses(const kiln_site *site, int argument) {
    return kiln_is_null(site->values[argument]) && !site->bindings[argument].is_nullable;
}

/* A row that a NULL keeps from the body is not compiled, so it cannot fail on a bad pattern. */
KILN_CHECKED kiln_status kiln_site_adapt_row(kiln_site *site, bool *skipped);

/* Reads a row's varying arguments. `*skipped` is set if a NULL keeps it from the body. */
KILN_INLINE kiln_status kiln_site_read_row(kiln_site *site, kiln_reader *in, const uint8_t **at,
                                           bool *skipped) {
    bool is_refused = site->has_null_constant;
    for (int i = 0; i < site->call.argc; i++) {
        if (!site->bindings[i].varies)
            continue;
        KILN_TRY(kiln_wire_read_at(in, at, site->bindings[i].given, &site->values[i]));
        is_refused |= kiln_site_refuses(site, i);
    }
    *skipped = is_refused;
    return site->adapts_rows ? kiln_site_adapt_row(site, skipped) : KILN_OK;
}

/* Runs a body, and picks up a failure that it did not pass on. */
static inline kiln_status kiln_site_run(kiln_site *site, kiln_body body, const kiln_value *arg) {
    if (body(&site->call, arg) != KILN_OK)
        return kiln_fail(&site->call, "failed without saying why");
    return kiln_status_of(&site->call);
}

/* Leaves a scalar's result in `site->output`. */
static inline kiln_status kiln_site_answer(kiln_site *site, bool skipped) {
    site->call.result = kiln_null();
    if (!skipped)
        KILN_TRY(kiln_site_run(site, site->form->scalar, site->values));
    return kiln_wire_write(&site->call, &site->output, site->call.result_type, site->call.result);
}

/* Leaves a table function's last batch of rows in `site->output`. */
static inline kiln_status kiln_site_emit_rows(kiln_site *site, bool skipped) {
    return skipped ? KILN_OK : kiln_site_run(site, site->form->rows, site->values);
}

#endif
