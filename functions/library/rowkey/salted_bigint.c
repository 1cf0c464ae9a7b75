#include "kiln.h"

static kiln_status salted_bigint(kiln_call *call, const kiln_value *arg) {
    int64_t salt = arg[0].integer % 10000;
    kiln_buffer out = kiln_new_buffer(call);
    if (salt < 0)
        kiln_write_byte(&out, '-');
    kiln_write_padded(&out, (uint64_t)(salt < 0 ? -salt : salt), 4);
    kiln_write_byte(&out, ':');
    kiln_write_integer(&out, arg[0].integer);
    return kiln_return(call, kiln_buffer_string(&out));
}

const kiln_function kiln_fn_salted_bigint = {
    .name = "salted_bigint",
    .aliases = {"salted_bigint_key"},
    .brickhouse = {"brickhouse.hbase.SaltedBigIntUDF"},
    .doc = "Makes an HBase row key of the last four digits of `id`, a colon, and `id`. The four "
           "digits keep the sign of `id` unless they are 0000.",
    .forms = {{"(id bigint) -> string", .scalar = salted_bigint}},
    .examples = {{"salted_bigint(1234567)", .gives = "'4567:1234567'"},
                 {"salted_bigint(-42)", .gives = "'-0042:-42'"}},
};
