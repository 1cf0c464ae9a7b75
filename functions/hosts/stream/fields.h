/* From a field's text to its value. What does not fit its type fails, and never becomes NULL. */
#ifndef KILN_STREAM_FIELDS_H
#define KILN_STREAM_FIELDS_H

#include "hosts/stream/format.h"

/* Values live in the call's memory, or point into the text. */
typedef struct stream_reader {
    kiln_call *call;
    const stream_format *format;
} stream_reader;

/* Removes the text up to the next separator from `*rest`, which is NULL after the last piece. */
kiln_value stream_take_piece(const stream_reader *reader, kiln_value *rest, int level);

KILN_CHECKED kiln_status stream_read_field(const stream_reader *reader, kiln_value text,
                                           const kiln_type *type, kiln_value *value);

/* `*value` is its text, with no escapes, and becomes a value of the type. */
KILN_CHECKED kiln_status stream_read_primitive(const stream_reader *reader, const kiln_type *type,
                                               kiln_value *value);

/* A nested value as Hive writes it. */
KILN_CHECKED kiln_status stream_read_json(const stream_reader *reader, kiln_value text,
                                          const kiln_type *type, kiln_value *value);

#endif
