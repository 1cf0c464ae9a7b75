#include "library/url/query.h"

static kiln_status url_decode(kiln_call *call, const kiln_value *arg) {
    int64_t broken = find_broken_escape(arg[0]);
    if (broken < 0)
        return kiln_return(call, decode_url_text(call, arg[0]));
    kiln_value escape = kiln_first_characters(kiln_slice(arg[0], (size_t)broken, SIZE_MAX), 3);
    return kiln_fail(call, "s has the broken escape %s; try_url_decode gives NULL for it",
                     kiln_show(call, escape));
}

const kiln_function kiln_fn_url_decode = {
    .name = "url_decode",
    .doc = "Undoes form encoding: `%XX` is a byte of UTF-8, and `+` a space. Bytes that are not "
           "UTF-8 become U+FFFD. A `%` without two hex digits is an error.",
    .forms = {{"(s string) -> string", .scalar = url_decode}},
    .examples = {{"url_decode('caf%C3%A9+au+lait')", .gives = "'café au lait'"},
                 {"url_decode('100%')", .fails = "broken escape"}},
};
