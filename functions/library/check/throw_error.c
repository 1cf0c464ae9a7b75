#include "kiln.h"

static kiln_status throw_error(kiln_call *call, const kiln_value *arg) {
    if (arg[0].size == 0)
        return kiln_fail(call, "a row reached it, with no message");
    return kiln_fail(call, "%.*s", (int)arg[0].size, arg[0].bytes);
}

const kiln_function kiln_fn_throw_error = {
    .name = "throw_error",
    .brickhouse = {"brickhouse.udf.sanity.ThrowErrorUDF"},
    .doc = "Fails the query with `message` as soon as a row reaches it, even if that is NULL. "
           "A message is cut at about 1,000 bytes.",
    .behaviour = KILN_VOLATILE,
    .forms = {{"(message text?) -> string", .scalar = throw_error}},
    .examples = {{"throw_error('unknown country')", .fails = "unknown country"}},
};
