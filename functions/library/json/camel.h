#ifndef KILN_JSON_CAMEL_H
#define KILN_JSON_CAMEL_H

#include "kiln.h"

/* `name` as to_camel_case gives it. */
void json_write_camel_case(kiln_buffer *out, kiln_value name);

#endif
