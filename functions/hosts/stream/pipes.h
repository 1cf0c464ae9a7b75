/* Standard input as lines, and standard output. Both fail on the call of the output's buffer. */
#ifndef KILN_STREAM_PIPES_H
#define KILN_STREAM_PIPES_H

#include "kiln.h"

enum { STREAM_MAX_LINE_MIB = 256, STREAM_CHUNK = 1 << 16 };

/* Starts as zeros, but for `out`. */
typedef struct stream_pipes {
    kiln_buffer out; /* whole rows that are still to be written */
    uint64_t line_number;
    char *bytes;
    size_t capacity;
    size_t start; /* of the next line */
    size_t end;
    bool has_ended;
} stream_pipes;

/*
 * The next line without its line feed, until the one after is asked for; NULL at the end. Output is
 * written before any wait for input.
 */
KILN_CHECKED kiln_status stream_read_line(stream_pipes *pipes, kiln_value *line);

KILN_CHECKED kiln_status stream_flush(stream_pipes *pipes);

/* Whether the input is a file, and so cannot be an engine's. */
bool stream_reads_a_file(void);

void stream_free_pipes(stream_pipes *pipes);

#endif
