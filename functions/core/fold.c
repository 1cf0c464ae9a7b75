#include "core/fold.h"

/* The slack is what a log may hold beyond its state. Effects go in batches, so they get more. */
enum { LEAST_SLACK = 2048, LEAST_SLACK_WITH_EFFECTS = 1 << 20, MOST_SLACK = 128 << 20 };

size_t kiln_fold_threshold(const kiln_site *site, size_t folded_size) {
    size_t least = kiln_folds_once(site) ? LEAST_SLACK_WITH_EFFECTS : LEAST_SLACK;
    size_t slack = 2 * folded_size > least ? 2 * folded_size : least;
    return folded_size + (slack < MOST_SLACK ? slack : MOST_SLACK);
}

static kiln_status start_group(kiln_site *site) {
    kiln_call *call = &site->call;
    call->group = (kiln_group){0};
    if (site->state_type->kind == KILN_STRUCT)
        call->group.fields = kiln_allocate_zeros(call, site->state_type->count, sizeof(kiln_value));
    if (site->form->work_size > 0)
        call->group.work = kiln_allocate_zeros(call, 1, site->form->work_size);
    return kiln_status_of(call);
}

KILN_INLINE kiln_status replay_entry(kiln_site *site, kiln_reader *in, const uint8_t **at) {
    uint8_t tag = *(*at)++;
    if (tag == KILN_LOG_ROW) {
        bool skipped = false;
        KILN_TRY(kiln_site_read_row(site, in, at, &skipped));
        return skipped ? KILN_OK : kiln_site_run(site, site->form->step, site->values);
    }
    if (tag != KILN_LOG_STATE)
        return kiln_wire_fail(in);
    kiln_value state = kiln_null();
    KILN_TRY(kiln_wire_read_at(in, at, site->state_type, &state));
    return kiln_is_null(state) ? KILN_OK : kiln_site_run(site, site->form->merge, &state);
}

static kiln_value state_of_group(const kiln_group *group, const kiln_type *type) {
    switch (type->kind) {
    case KILN_ARRAY:
        return kiln_list_value(&group->list);
    case KILN_MAP:
        return kiln_dict_value(&group->dict);
    case KILN_STRUCT:
        return kiln_struct_over(group->fields, type->count);
    default:
        return group->value;
    }
}

static kiln_status save_group(kiln_call *call, const kiln_value *arg) {
    (void)arg;
    const kiln_site *site = kiln_site_of(call);
    if (site->form->save != NULL)
        return site->form->save(call);
    return kiln_return(call, state_of_group(&call->group, site->state_type));
}

/* Leaves the state in `call->result`. */
static kiln_status replay(kiln_site *site, const uint8_t *log, size_t size) {
    kiln_site_begin(site);
    KILN_TRY(start_group(site));
    kiln_reader in = {.call = &site->call, .at = log, .end = size > 0 ? log + size : log};
    for (const uint8_t *at = log; at != in.end;)
        KILN_TRY(replay_entry(site, &in, &at));
    site->call.result = kiln_null();
    return kiln_site_run(site, save_group, NULL);
}

kiln_status kiln_fold(kiln_site *site, const uint8_t *log, size_t size) {
    KILN_TRY(replay(site, log, size));
    KILN_TRY(kiln_wire_write_raw(&site->call, &site->output, &(uint8_t){KILN_LOG_STATE}, 1));
    return kiln_wire_write(&site->call, &site->output, site->state_type, site->call.result);
}

kiln_status kiln_fold_to_result(kiln_site *site, const uint8_t *log, size_t size) {
    kiln_call *call = &site->call;
    KILN_TRY(replay(site, log, size));
    if (site->form->finish != NULL) {
        kiln_value state = call->result;
        call->result = kiln_null();
        KILN_TRY(kiln_site_run(site, site->form->finish, &state));
    }
    return kiln_wire_write(call, &site->output, call->result_type, call->result);
}
