/* From a row, or a finished group, to lines. */
#include "hosts/stream/job.h"

/* An aggregate meets its rows in batches, so a fault in it may be in any line of the group. */
static void write_lines(kiln_buffer *place, const stream_job *job, bool is_of_group) {
    uint64_t last = is_of_group ? job->group_last_line : job->pipes.line_number;
    uint64_t first = is_of_group ? job->group_first_line : last;
    if (last == 0) {
        kiln_write_c_string(place, "with no input");
        return;
    }
    kiln_write_c_string(place, first == last ? "line " : "lines ");
    kiln_write_padded(place, first, 1);
    if (first != last) {
        kiln_write_c_string(place, " to ");
        kiln_write_padded(place, last, 1);
    }
}

static kiln_status fail_in_expression(stream_job *job, const stream_output *output) {
    kiln_buffer place = kiln_new_buffer(kiln_site_call(job->report));
    write_lines(&place, job, output->aggregates);
    kiln_value names = kiln_expression_columns(output->expression);
    for (uint32_t i = 0; i < names.count; i++) {
        const char *label = names.count == 1 ? ", column " : ", columns ";
        kiln_write_c_string(&place, i == 0 ? label : " and ");
        kiln_write_string(&place, kiln_item(names, i));
    }
    return kiln_fail(place.call, "%s: %s", kiln_buffer_c_string(&place),
                     kiln_site_error(job->lasting));
}

static kiln_status keep_result(void *result, kiln_value value) {
    *(kiln_value *)result = value;
    return KILN_OK;
}

kiln_status stream_feed(stream_job *job, stream_output *output, kiln_value *result) {
    if (kiln_feed_expression(output->expression, job->row, keep_result, result) != KILN_OK)
        return fail_in_expression(job, output);
    return KILN_OK;
}

static inline kiln_status write_column(stream_job *job, const kiln_type *type, kiln_value value,
                                       size_t number) {
    if (number > 1)
        kiln_write_byte(&job->pipes.out, stream_separator(0));
    if (stream_write_field(&job->writer, type, value) == KILN_OK)
        return KILN_OK;
    kiln_buffer place = kiln_new_buffer(kiln_site_call(job->report));
    write_lines(&place, job, job->has_aggregates);
    return kiln_fail(place.call, "%s, output column %zu: %s", kiln_buffer_c_string(&place), number,
                     kiln_site_error(job->line));
}

static kiln_status write_columns(stream_job *job) {
    size_t number = 0;
    for (size_t i = 0; i < job->output_count; i++) {
        const stream_output *output = &job->outputs[i];
        if (!output->expands)
            KILN_TRY(write_column(job, output->type, output->value, ++number));
        for (uint32_t field = 0; output->expands && field < output->type->count; field++)
            KILN_TRY(write_column(job, output->type->members[field].type,
                                  kiln_item(output->value, field), ++number));
    }
    return KILN_OK;
}

static kiln_status write_row(stream_job *job) {
    kiln_buffer *out = &job->pipes.out;
    size_t start = out->size;
    if (write_columns(job) == KILN_OK)
        stream_end_row(&job->writer, start);
    if (out->call->failed) {
        /* Half a row would be read as a whole one. */
        out->size = start;
        return KILN_FAILED;
    }
    return out->size < STREAM_CHUNK ? KILN_OK : stream_flush(&job->pipes);
}

static kiln_status write_emitted(void *context, kiln_value fields) {
    stream_job *job = context;
    job->table->value = fields;
    return write_row(job);
}

/* A group's keys already have their values. */
static inline kiln_status produce(stream_job *job, stream_output *output, kiln_receiver receiver,
                                  void *context) {
    kiln_status status =
        job->has_aggregates ? kiln_finish_expression(output->expression, receiver, context)
                            : kiln_feed_expression(output->expression, job->row, receiver, context);
    return status == KILN_OK ? KILN_OK : fail_in_expression(job, output);
}

kiln_status stream_write_rows(stream_job *job) {
    for (size_t i = 0; i < job->output_count; i++) {
        stream_output *output = &job->outputs[i];
        if (!output->expands)
            KILN_TRY(produce(job, output, keep_result, &output->value));
    }
    return job->table != NULL ? produce(job, job->table, write_emitted, job) : write_row(job);
}
