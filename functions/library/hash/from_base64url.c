#include "kiln.h"

static kiln_status from_base64url(kiln_call *call, const kiln_value *arg) {
    kiln_buffer out = kiln_new_buffer(call);
    if (!kiln_decode_base64(&out, arg[0], KILN_BASE64_URL))
        return KILN_OK;
    return kiln_return(call, kiln_buffer_binary(&out));
}

const kiln_function kiln_fn_from_base64url = {
    .name = "from_base64url",
    .doc = "Decodes Base64 in the URL-safe alphabet, which has `-` and `_`. Padding is optional. "
           "Any other character, wrong padding or a lone last character gives NULL.",
    .forms = {{"(s string) -> binary", .scalar = from_base64url}},
    .examples = {{"from_base64url('-_8')", .gives = "X'FBFF'"},
                 {"from_base64url('+/8=')", .gives = "NULL"}},
};
