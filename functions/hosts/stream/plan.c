/* All that can be refused before the first row. */
#include "core/type_parser.h"
#include "hosts/stream/job.h"

static kiln_status fail_for_depth(stream_job *job, const char *subject, const char *fix) {
    return kiln_fail(kiln_site_call(job->report),
                     "%s nests too deeply for Hive's %d levels of separators, of which a map takes "
                     "two; %s",
                     subject, STREAM_LEVELS - 1, fix);
}

static bool is_binary(kiln_kind kind) {
    return kind == KILN_BINARY;
}

static kiln_status check_column(stream_job *job, const stream_request *request,
                                const kiln_member *column) {
    kiln_call *report = kiln_site_call(job->report);
    bool is_json = job->reader.format->sends_json;
    if (!is_json && stream_levels_of(column->type) >= STREAM_LEVELS)
        return fail_for_depth(job, column->name, "pass it as JSON, and use from_json");
    if (!is_json || !stream_type_holds(column->type, is_binary))
        return KILN_OK;
    if (column->type->kind != KILN_BINARY)
        return kiln_fail(report, "%s has binary inside, which Hive's JSON cannot carry; %s",
                         column->name, STREAM_USE_SERDE);
    if (request->format == NULL)
        return kiln_fail(report,
                         "%s is binary, which Hive sends raw and Spark in Base64; say which with "
                         "--format: " STREAM_FORMAT_NAMES,
                         column->name);
    return KILN_OK;
}

static kiln_status plan_columns(stream_job *job, const stream_request *request) {
    kiln_call *call = kiln_site_call(job->lasting);
    kiln_scanner scanner = {.call = call, .text = kiln_c_string(request->columns)};
    if (kiln_scan_fields(&scanner, "", "", &job->columns) != KILN_OK ||
        kiln_scan_end(&scanner) != KILN_OK)
        return kiln_fail(kiln_site_call(job->report),
                         "--columns must be like 'id bigint, body string': %s",
                         kiln_site_error(job->lasting));
    for (uint32_t i = 0; i < job->columns->count; i++)
        KILN_TRY(check_column(job, request, &job->columns->members[i]));
    return KILN_OK;
}

static kiln_status plan_output(stream_job *job, const char *text, const kiln_offer *offer,
                               stream_output *output) {
    kiln_call *report = kiln_site_call(job->report);
    const char *shown = kiln_show(report, kiln_c_string(text));
    if (kiln_compile_offered(kiln_site_call(job->lasting), text, job->columns, offer,
                             &output->expression) != KILN_OK)
        return kiln_fail(report, "%s: %s", shown, kiln_site_error(job->lasting));
    output->type = kiln_expression_type(output->expression);
    output->aggregates = kiln_expression_aggregates(output->expression);
    output->expands = kiln_expression_expands(output->expression);
    if (stream_levels_of(output->type) - output->expands >= STREAM_LEVELS)
        return fail_for_depth(job, shown, "write it with to_json(...)");
    if (output->expands && job->table != NULL)
        return kiln_fail(report, "%s: only one expression may be a table function", shown);
    if (output->expands)
        job->table = output;
    job->has_aggregates |= output->aggregates;
    return KILN_OK;
}

kiln_status stream_plan(stream_job *job, const stream_request *request) {
    kiln_call *report = kiln_site_call(job->report);
    const stream_format *format = stream_find_format(request->format);
    if (format == NULL)
        return kiln_fail(report, "--format must be " STREAM_FORMAT_NAMES ", not %s",
                         kiln_show(report, kiln_c_string(request->format)));
    job->pipes.out = kiln_new_buffer(report);
    job->reader = (stream_reader){kiln_site_call(job->line), format};
    job->writer = (stream_writer){kiln_site_call(job->line), format, &job->pipes.out};
    job->reads_a_file = stream_reads_a_file();
    KILN_TRY(plan_columns(job, request));

    job->output_count = request->expression_count;
    job->outputs = kiln_allocate_zeros(report, job->output_count, sizeof *job->outputs);
    job->keys = kiln_allocate_zeros(report, job->output_count, sizeof *job->keys);
    job->row = kiln_allocate_zeros(report, job->columns->count, sizeof *job->row);
    if (report->failed)
        return KILN_FAILED;
    for (size_t i = 0; i < job->output_count; i++)
        KILN_TRY(plan_output(job, request->expressions[i], request->offer, &job->outputs[i]));
    if (job->has_aggregates && job->table != NULL && !job->table->aggregates)
        return kiln_fail(report, "beside an aggregate, a table function must take an aggregate's "
                                 "result, since the other expressions are the key");
    return KILN_OK;
}
