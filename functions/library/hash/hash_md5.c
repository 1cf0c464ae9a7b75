#include "library/sketch/item_hash.h"

static kiln_status hash_md5(kiln_call *call, const kiln_value *arg) {
    return kiln_return(call, kiln_integer(kiln_item_hash(arg[0])));
}

const kiln_function kiln_fn_hash_md5 = {
    .name = "hash_md5",
    .brickhouse = {"brickhouse.udf.sketch.HashMD5UDF"},
    .doc = "The hash that orders a sketch. It is the first 8 bytes, little-endian and signed, of "
           "the MD5 digest of the text in UTF-16LE.",
    .forms = {{"(s text) -> bigint", .scalar = hash_md5}},
    .examples = {{"hash_md5('apple')", .gives = "-1926498234870298917"}},
};
