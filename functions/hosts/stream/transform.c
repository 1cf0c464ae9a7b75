#include "hosts/stream/job.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>

static kiln_status run_rows(stream_job *job) {
    for (bool is_found = true;;) {
        KILN_TRY(stream_read_row(job, &is_found));
        if (!is_found)
            return job->has_aggregates ? stream_end_last_group(job) : KILN_OK;
        KILN_TRY(job->has_aggregates ? stream_add_to_group(job) : stream_write_rows(job));
    }
}

static int run(stream_job *job, const stream_request *request) {
    if (stream_plan(job, request) != KILN_OK)
        return STREAM_EXIT_USAGE;
    kiln_status status = run_rows(job);
    /* The rows before a bad one are written too. */
    return stream_flush(&job->pipes) == KILN_OK && status == KILN_OK ? EXIT_SUCCESS : EXIT_FAILURE;
}

int stream_transform(const stream_request *request) {
    /* A closed pipe or a limit on file size then fails the write, which can say so. */
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);

    stream_job job = {.report = kiln_site_new(),
                      .lasting = kiln_site_new(),
                      .line = kiln_site_new(),
                      .group = kiln_site_new()};
    bool has_sites = job.report && job.lasting && job.line && job.group;
    int status = has_sites ? run(&job, request) : EXIT_FAILURE;
    if (status != EXIT_SUCCESS)
        fprintf(stderr, "%s: %s\n", request->program,
                has_sites ? kiln_site_error(job.report) : "out of memory");

    stream_free_pipes(&job.pipes);
    kiln_site_free(job.group);
    kiln_site_free(job.line);
    kiln_site_free(job.lasting);
    kiln_site_free(job.report);
    return status;
}
