/* From JSON text to a value of a Hive type: the body of from_json, json_split and json_map. */
#ifndef KILN_JSON_DECODE_H
#define KILN_JSON_DECODE_H

#include "library/json/shape.h"

/* Converts the first argument to the json_shape that is `call->site`. */
kiln_status json_decode(kiln_call *call, const kiln_value *arg);

#endif
