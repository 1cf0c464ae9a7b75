#include "kiln.h"

#include <md5.h>

static kiln_status md5(kiln_call *call, const kiln_value *arg) {
    char *digits = kiln_allocate(call, MD5_DIGEST_STRING_LENGTH, 1);
    if (digits == NULL)
        return KILN_FAILED;
    MD5Data((const uint8_t *)arg[0].bytes, arg[0].size, digits);
    return kiln_return(call, kiln_string(digits, 2 * MD5_DIGEST_LENGTH));
}

const kiln_function kiln_fn_md5 = {
    .name = "md5",
    .brickhouse = {"brickhouse.udf.sketch.Md5"},
    .doc = "The MD5 digest of the text in UTF-8, as 32 lower-case hex digits.",
    .forms = {{"(s text) -> string", .scalar = md5}},
    .examples = {{"md5('abc')", .gives = "'900150983cd24fb0d6963f7d28e17f72'"}},
};
