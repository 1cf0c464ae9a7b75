/* A site's life, and one row's way through a scalar or table function. */
#include "core/coercion.h"
#include "core/row.h"

#include <stdlib.h>

kiln_site *kiln_site_new(void) {
    kiln_site *site = calloc(1, sizeof *site);
    if (site != NULL) {
        site->memory = &site->lasting;
        site->call.bundle = "no bundle";
    }
    return site;
}

void kiln_site_free(kiln_site *site) {
    if (site == NULL)
        return;
    kiln_arena_free(&site->passing);
    kiln_arena_free(&site->lasting);
    free(site->output.bytes);
    free(site);
}

kiln_call *kiln_site_call(kiln_site *site) {
    return &site->call;
}

size_t kiln_site_size(const kiln_site *site) {
    return site->lasting.total;
}

const char *kiln_site_error(const kiln_site *site) {
    return site->error;
}

static kiln_status compile(kiln_site *site, kiln_compilation *compilation, kiln_value source) {
    kiln_arena *previous = site->memory;
    site->memory = &compilation->memory;
    kiln_arena_reset(site->memory);
    compilation->source = kiln_null();
    kiln_status status = kiln_copy(&site->call, &source);
    if (status == KILN_OK)
        status = compilation->compiler(&site->call, source, &compilation->compiled);
    site->memory = previous;
    KILN_TRY(status);
    KILN_TRY(kiln_status_of(&site->call));
    compilation->source = source;
    return KILN_OK;
}

kiln_status kiln_site_adapt(kiln_site *site, int argument) {
    const kiln_binding *binding = &site->bindings[argument];
    kiln_value *value = &site->values[argument];
    if (binding->needs_coercion)
        KILN_TRY(kiln_coerce(&site->call, value, binding->given, site->call.types[argument]));

    kiln_compilation *compilation = binding->compilation;
    if (compilation == NULL)
        return KILN_OK;
    if (!kiln_is_null(*value) && !kiln_equal(*value, compilation->source))
        KILN_TRY(compile(site, compilation, *value));
    site->call.compiled[argument] = kiln_is_null(*value) ? NULL : compilation->compiled;
    return KILN_OK;
}

kiln_status kiln_site_adapt_row(kiln_site *site, bool *skipped) {
    for (int i = 0; i < site->call.argc && !*skipped; i++) {
        if (!site->bindings[i].varies)
            continue;
        KILN_TRY(kiln_site_adapt(site, i));
        *skipped = kiln_site_refuses(site, i);
    }
    return KILN_OK;
}

static kiln_status take_row(kiln_site *site, const kiln_value *row, bool *skipped) {
    kiln_site_begin(site);
    *skipped = site->has_null_constant;
    for (int i = 0; i < site->call.argc; i++) {
        if (!site->bindings[i].varies)
            continue;
        site->values[i] = row[i];
        *skipped |= kiln_site_refuses(site, i);
    }
    return kiln_site_adapt_row(site, skipped);
}

kiln_status kiln_site_read_output(kiln_site *site, const kiln_type *type, kiln_value *value) {
    const uint8_t *bytes = site->output.bytes;
    kiln_reader in = {.call = &site->call, .at = bytes, .end = bytes + site->output.size};
    return kiln_wire_read(&in, type, value);
}

static bool are_items_exact(const kiln_type *type, kiln_value whole);

/* Whether the wire format would give the value back as it is. It knows only the common kinds. */
KILN_INLINE bool is_exact(const kiln_type *type, kiln_value value) {
    if (value.kind == KILN_BIGINT)
        return kiln_kind_is_integer(type->kind) && kiln_integer_fits(value.integer, type->kind);
    if (value.kind != type->kind)
        return kiln_is_null(value);
    if (value.kind == KILN_STRING)
        return value.size < KILN_MAX_BYTES && value.bytes != NULL;
    return value.kind == KILN_DOUBLE ||
           (!kiln_kind_is_primitive(value.kind) && are_items_exact(type, value));
}

static bool are_items_exact(const kiln_type *type, kiln_value whole) {
    if (whole.is_moved || whole.count > KILN_MAX_ELEMENTS ||
        (type->kind == KILN_STRUCT && whole.count != type->count))
        return false;
    size_t total = (type->kind == KILN_MAP ? 2 : 1) * (size_t)whole.count;
    uint32_t member = 0;
    for (size_t i = 0; i < total; i++) {
        if (!is_exact(type->members[member].type, whole.items[i]))
            return false;
        member = member + 1 == type->count ? 0 : member + 1;
    }
    return true;
}

/* Any other result takes the wire format's way, so that C hosts get the same checks as Java does.
 */
kiln_status kiln_site_evaluate(kiln_site *site, const kiln_value *row, kiln_value *result) {
    bool skipped = false;
    KILN_TRY(take_row(site, row, &skipped));
    kiln_call *call = &site->call;
    call->result = kiln_null();
    if (!skipped)
        KILN_TRY(kiln_site_run(site, site->form->scalar, site->values));
    *result = call->result;
    if (is_exact(call->result_type, *result))
        return KILN_OK;
    KILN_TRY(kiln_wire_write(call, &site->output, call->result_type, *result));
    return kiln_site_read_output(site, call->result_type, result);
}

kiln_status kiln_emit(kiln_call *call, const kiln_value *columns) {
    kiln_site *site = kiln_site_of(call);
    if (site->flush == NULL)
        return kiln_fail(call, "only a table function emits rows");
    KILN_TRY(kiln_status_of(call));
    KILN_TRY(kiln_wire_write_fields(call, &site->output, call->result_type, columns));
    if (site->output.size < site->batch_size)
        return KILN_OK;
    KILN_TRY(site->flush(site));
    site->output.size = 0;
    return KILN_OK;
}

typedef struct delivery {
    kiln_receiver receiver;
    void *context;
    kiln_arena memory; /* of one emitted row, so that a long expansion stays small */
} delivery;

static kiln_status deliver_row(kiln_site *site) {
    delivery *to = site->host;
    kiln_arena *previous = site->memory;
    site->memory = &to->memory;
    kiln_arena_reset(site->memory);
    kiln_value row = kiln_null();
    kiln_status status = kiln_site_read_output(site, site->call.result_type, &row);
    site->memory = previous;
    KILN_TRY(status);
    if (to->receiver(to->context, row) != KILN_OK)
        return kiln_fail(&site->call, "its rows were not taken");
    return KILN_OK;
}

kiln_status kiln_site_expand(kiln_site *site, const kiln_value *row, kiln_receiver receiver,
                             void *context) {
    bool skipped = false;
    KILN_TRY(take_row(site, row, &skipped));
    delivery to = {.receiver = receiver, .context = context};
    site->host = &to;
    site->flush = deliver_row;
    kiln_status status = kiln_site_emit_rows(site, skipped);
    site->host = NULL;
    kiln_arena_free(&to.memory);
    return status;
}
