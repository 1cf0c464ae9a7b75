/* Values as LazySimpleSerDe reads them. One that it would read as another value fails. */
#ifndef KILN_STREAM_WRITER_H
#define KILN_STREAM_WRITER_H

#include "hosts/stream/format.h"

typedef struct stream_writer {
    kiln_call *call; /* for failures */
    const stream_format *format;
    kiln_buffer *out;
} stream_writer;

/* Its type must need fewer than STREAM_LEVELS. */
KILN_CHECKED kiln_status stream_write_field(const stream_writer *writer, const kiln_type *type,
                                            kiln_value value);

/* Ends the row that began at byte `start` of the output. */
void stream_end_row(const stream_writer *writer, size_t start);

#endif
