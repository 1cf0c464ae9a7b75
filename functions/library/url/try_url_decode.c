#include "library/url/query.h"

static kiln_status try_url_decode(kiln_call *call, const kiln_value *arg) {
    if (find_broken_escape(arg[0]) >= 0)
        return KILN_OK;
    return kiln_return(call, decode_url_text(call, arg[0]));
}

const kiln_function kiln_fn_try_url_decode = {
    .name = "try_url_decode",
    .doc = "Like `url_decode`, but a `%` without two hex digits gives NULL.",
    .forms = {{"(s string) -> string", .scalar = try_url_decode}},
    .examples = {{"try_url_decode('100%25')", .gives = "'100%'"},
                 {"try_url_decode('100%')", .gives = "NULL"}},
};
