/* JSON's scalars as Hive's primitives. */
#ifndef KILN_JSON_SCALAR_H
#define KILN_JSON_SCALAR_H

#include "library/json/reader.h"

double json_nearest_double(json_token number);

/* `token` as a primitive `type` other than a string type; NULL if it is no such thing. */
KILN_CHECKED kiln_status json_convert_scalar(kiln_call *call, json_token token,
                                             const kiln_type *type, kiln_value *value);

#endif
