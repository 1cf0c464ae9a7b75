/* From lines to rows. */
#include "core/row.h"
#include "hosts/stream/job.h"

#include <inttypes.h>

static bool is_text(kiln_kind kind) {
    return kiln_kind_is_string(kind) || kind == KILN_BINARY;
}

/* Whether any bytes at a line's edge, in this column, might be part of what an engine sent. */
static bool may_be_data(const stream_job *job, uint32_t column) {
    const kiln_type *type = job->columns->members[column].type;
    if (job->reads_a_file)
        return false;
    return job->reader.format->sends_json ? is_text(type->kind) : stream_type_holds(type, is_text);
}

/* Removes a saved file's byte order mark and carriage returns. */
static kiln_status trim(stream_job *job, kiln_value *line) {
    static const char mark[] = "\uFEFF";
    if (job->pipes.line_number == 1 && !may_be_data(job, 0) &&
        kiln_is_word(kiln_slice(*line, 0, strlen(mark)), mark))
        *line = kiln_slice(*line, strlen(mark), SIZE_MAX);
    if (line->size == 0 || line->bytes[line->size - 1] != '\r')
        return KILN_OK;
    const stream_format *format = job->reader.format;
    uint32_t last = job->columns->count - 1;
    if (format->escaping == STREAM_NO_ESCAPING && may_be_data(job, last))
        return kiln_fail(kiln_site_call(job->report),
                         "line %" PRIu64 ", column %s: the line ends in a carriage return. If it "
                         "is from a file with CRLF, give that with < and not through a pipe. If "
                         "it is part of the value, %s",
                         job->pipes.line_number, job->columns->members[last].name,
                         format->line_break_fix);
    line->size--;
    return KILN_OK;
}

/* With one column, an empty line may be an empty string, array or map. */
static bool is_padding(const stream_job *job, kiln_value line) {
    if (line.size > 0 || !job->reads_a_file)
        return false;
    kiln_kind kind = job->columns->members[0].type->kind;
    bool is_nested = !kiln_kind_is_primitive(kind);
    bool may_be_empty = is_text(kind) || (is_nested && !job->reader.format->sends_json);
    return job->columns->count > 1 || !may_be_empty;
}

static kiln_status fail_for_count(stream_job *job, kiln_value line) {
    size_t count = 0;
    for (kiln_value rest = line; !kiln_is_null(rest); count++)
        stream_take_piece(&job->reader, &rest, 0);
    uint32_t wanted = job->columns->count;
    const char *fix = job->reader.format->line_break_fix;
    return kiln_fail(
        kiln_site_call(job->report),
        "line %" PRIu64 ", %s %s: found %zu tab-separated %s where --columns has %u%s%s",
        job->pipes.line_number, count < wanted ? "column" : "after column",
        job->columns->members[count < wanted ? count : wanted - 1].name, count,
        count == 1 ? "column" : "columns", wanted,
        fix != NULL ? ". If a value holds a tab or a line end, " : "", fix != NULL ? fix : "");
}

static kiln_status read_columns(stream_job *job, kiln_value line) {
    kiln_value rest = line;
    for (uint32_t i = 0; i < job->columns->count; i++) {
        if (kiln_is_null(rest))
            return fail_for_count(job, line);
        job->row[i] = stream_take_piece(&job->reader, &rest, 0);
    }
    if (!kiln_is_null(rest))
        return fail_for_count(job, line);

    for (uint32_t i = 0; i < job->columns->count; i++) {
        const kiln_member *column = &job->columns->members[i];
        if (stream_read_field(&job->reader, job->row[i], column->type, &job->row[i]) != KILN_OK)
            return kiln_fail(kiln_site_call(job->report), "line %" PRIu64 ", column %s: %s",
                             job->pipes.line_number, column->name, kiln_site_error(job->line));
    }
    return KILN_OK;
}

kiln_status stream_read_row(stream_job *job, bool *is_found) {
    kiln_site_begin(job->line);
    kiln_value line = kiln_null();
    do {
        KILN_TRY(stream_read_line(&job->pipes, &line));
        *is_found = !kiln_is_null(line);
        if (!*is_found)
            return KILN_OK;
        KILN_TRY(trim(job, &line));
    } while (is_padding(job, line));
    return read_columns(job, line);
}
