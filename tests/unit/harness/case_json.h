/* The JSON of a case file. YAJL reads it, so that no case depends on Kiln's own reader. */
#ifndef KILN_TESTS_CASE_JSON_H
#define KILN_TESTS_CASE_JSON_H

#include "tests/unit/support.h"

/*
 * Objects become maps, and numbers the strings that spell them, which loses no digits. Anything
 * malformed ends the test, with `place` in the message.
 */
kiln_value read_json(kiln_call *call, kiln_value text, const char *place);

/* NULL if absent. */
kiln_value json_member(kiln_value object, const char *name);

/* The value of `type` that `json` stands for. */
kiln_value typed_value(kiln_call *call, kiln_value json, const kiln_type *type, const char *place);

#endif
