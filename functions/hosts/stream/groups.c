/* Aggregates over runs of lines. The expressions that hold no aggregate are the key. */
#include "core/row.h"
#include "hosts/stream/job.h"

#include <inttypes.h>
#include <xxhash.h>

enum { REMEMBERED_KEYS = 1 << 16 };

static kiln_status end_group(stream_job *job) {
    KILN_TRY(stream_write_rows(job));
    for (size_t i = 0; i < job->output_count; i++)
        kiln_restart_expression(job->outputs[i].expression);
    return KILN_OK;
}

static kiln_status fail_for_order(stream_job *job) {
    kiln_call *report = kiln_site_call(job->report);
    kiln_buffer key = kiln_new_buffer(report);
    for (size_t i = 0; i < job->output_count; i++) {
        if (job->outputs[i].aggregates)
            continue;
        kiln_write_c_string(&key, key.size > 0 ? ", " : "");
        kiln_write_c_string(&key, kiln_show(report, job->keys[i]));
    }
    return kiln_fail(report,
                     "line %" PRIu64 ": the key %s has come before, with other keys since; put "
                     "CLUSTER BY in the query that feeds TRANSFORM, or sort the input",
                     job->pipes.line_number, kiln_buffer_c_string(&key));
}

/* Memory is constant, so a key is forgotten when a later one takes its place. */
static kiln_status check_key_is_new(stream_job *job) {
    if (job->earlier_keys == NULL)
        job->earlier_keys = kiln_allocate_zeros(kiln_site_call(job->report), REMEMBERED_KEYS,
                                                sizeof *job->earlier_keys);
    if (job->earlier_keys == NULL)
        return KILN_FAILED;
    kiln_buffer text = kiln_new_buffer(job->reader.call);
    kiln_write_literal(&text, kiln_array(job->keys, job->output_count), NULL);
    XXH128_hash_t hash = XXH3_128bits(text.bytes, text.size);
    uint64_t *place = &job->earlier_keys[hash.low64 % REMEMBERED_KEYS];
    if (*place == hash.high64)
        return fail_for_order(job);
    *place = hash.high64;
    return KILN_OK;
}

static kiln_status start_group(stream_job *job) {
    kiln_site_begin(job->group);
    job->group_first_line = job->pipes.line_number;
    for (size_t i = 0; i < job->output_count; i++) {
        job->outputs[i].value = job->keys[i];
        if (kiln_copy(kiln_site_call(job->group), &job->outputs[i].value) != KILN_OK)
            return kiln_fail(kiln_site_call(job->report), "line %" PRIu64 ": %s",
                             job->pipes.line_number, kiln_site_error(job->group));
    }
    return KILN_OK;
}

kiln_status stream_add_to_group(stream_job *job) {
    bool has_group = job->group_first_line > 0;
    bool is_same = has_group;
    for (size_t i = 0; i < job->output_count; i++) {
        if (job->outputs[i].aggregates)
            continue;
        KILN_TRY(stream_feed(job, &job->outputs[i], &job->keys[i]));
        is_same = is_same && kiln_equal(job->keys[i], job->outputs[i].value);
    }
    if (!is_same) {
        KILN_TRY(check_key_is_new(job));
        if (has_group)
            KILN_TRY(end_group(job));
        KILN_TRY(start_group(job));
    }
    job->group_last_line = job->pipes.line_number;
    for (size_t i = 0; i < job->output_count; i++) {
        if (job->outputs[i].aggregates)
            KILN_TRY(stream_feed(job, &job->outputs[i], NULL));
    }
    return KILN_OK;
}

/* As in SQL, no input is one group if there is no key, and none otherwise. */
kiln_status stream_end_last_group(stream_job *job) {
    for (size_t i = 0; i < job->output_count; i++) {
        if (job->group_first_line == 0 && !job->outputs[i].aggregates)
            return KILN_OK;
    }
    return end_group(job);
}
