/* The JSON writer. It adds no white space. */
#ifndef KILN_JSON_WRITER_H
#define KILN_JSON_WRITER_H

#include "library/json/shape.h"

void json_write(kiln_buffer *out, const json_shape *shape, kiln_value value);

/* In quotes, escaping only what must be. */
void json_write_string(kiln_buffer *out, kiln_value text);

/* A float or a double. JSON has no number for NaN and the infinities, so they go in quotes. */
void json_write_real(kiln_buffer *out, kiln_value real);

#endif
