/* What the parts of a running transform share. */
#ifndef KILN_STREAM_JOB_H
#define KILN_STREAM_JOB_H

#include "hosts/stream/fields.h"
#include "hosts/stream/pipes.h"
#include "hosts/stream/transform.h"
#include "hosts/stream/writer.h"

/* One of the request's expressions. */
typedef struct stream_output {
    kiln_expression *expression;
    const kiln_type *type;
    bool aggregates;
    bool expands;     /* so each of its fields is a column */
    kiln_value value; /* for the row that is being written */
} stream_output;

typedef struct stream_job {
    /* Each site is only a place for memory and a message. */
    kiln_site *report;  /* the message that the user gets */
    kiln_site *lasting; /* types and expressions */
    kiln_site *line;    /* emptied for each line */
    kiln_site *group;   /* emptied for each group */

    stream_pipes pipes;
    stream_reader reader;
    stream_writer writer;
    bool reads_a_file;

    const kiln_type *columns;
    kiln_value *row;
    stream_output *outputs;
    size_t output_count;
    stream_output *table; /* the one that expands, if any */

    bool has_aggregates;
    kiln_value *keys;          /* of the line, by output */
    uint64_t group_first_line; /* 0 before any group */
    uint64_t group_last_line;
    uint64_t *earlier_keys; /* hashes, each in the one place that it picks */
} stream_job;

/* Reads the request's columns, format and expressions. */
KILN_CHECKED kiln_status stream_plan(stream_job *job, const stream_request *request);

/* Fills `job->row` from the next line that holds one. */
KILN_CHECKED kiln_status stream_read_row(stream_job *job, bool *is_found);

/* Runs an expression over `job->row`, leaving a scalar's result in `*result`. */
KILN_CHECKED kiln_status stream_feed(stream_job *job, stream_output *output, kiln_value *result);

/* Writes the row or, with a table function, the rows of the current line or the finished group. */
KILN_CHECKED kiln_status stream_write_rows(stream_job *job);

/* Adds `job->row` to its group, after writing the one before if the key has changed. */
KILN_CHECKED kiln_status stream_add_to_group(stream_job *job);
KILN_CHECKED kiln_status stream_end_last_group(stream_job *job);

#endif
