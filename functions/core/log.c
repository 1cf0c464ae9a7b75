/* Groups for hosts written in C. The JVM host keeps the same logs in the Java heap. */
#include "core/fold.h"

#include <stdlib.h>

static kiln_status append(kiln_site *site, kiln_log *log, const void *bytes, size_t size) {
    kiln_bytes grown = {.bytes = log->bytes, .size = log->size, .capacity = log->capacity};
    KILN_TRY(kiln_wire_write_raw(&site->call, &grown, bytes, size));
    log->bytes = grown.bytes;
    log->size = grown.size;
    log->capacity = grown.capacity;
    return KILN_OK;
}

kiln_status kiln_log_fold(kiln_site *site, kiln_log *log) {
    KILN_TRY(kiln_fold(site, log->bytes, log->size));
    kiln_log folded = {.bytes = log->bytes, .capacity = log->capacity};
    KILN_TRY(append(site, &folded, site->output.bytes, site->output.size));
    folded.folded_size = folded.size;
    *log = folded;
    return KILN_OK;
}

static kiln_status add_entries(kiln_site *site, kiln_log *log, const void *bytes, size_t size) {
    KILN_TRY(append(site, log, bytes, size));
    if (log->size < kiln_fold_threshold(site, log->folded_size))
        return KILN_OK;
    return kiln_log_fold(site, log);
}

kiln_status kiln_log_row(kiln_site *site, kiln_log *log, const kiln_value *row) {
    kiln_site_begin(site);
    KILN_TRY(kiln_wire_write_raw(&site->call, &site->output, &(uint8_t){KILN_LOG_ROW}, 1));
    for (int i = 0; i < site->call.argc; i++) {
        if (site->bindings[i].varies)
            KILN_TRY(kiln_wire_write(&site->call, &site->output, site->bindings[i].given, row[i]));
    }
    return add_entries(site, log, site->output.bytes, site->output.size);
}

kiln_status kiln_log_partial(kiln_site *site, kiln_log *log, const void *bytes, size_t size) {
    site->call.failed = false;
    return add_entries(site, log, bytes, size);
}

kiln_status kiln_log_result(kiln_site *site, kiln_log *log, kiln_value *result) {
    if (kiln_folds_once(site))
        KILN_TRY(kiln_log_fold(site, log));
    KILN_TRY(kiln_fold_to_result(site, log->bytes, log->size));
    return kiln_site_read_output(site, site->call.result_type, result);
}

void kiln_log_free(kiln_log *log) {
    free(log->bytes);
    *log = (kiln_log){0};
}
