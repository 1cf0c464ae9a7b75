#include "library/rowkey/balanced_key.h"

static kiln_status balanced_key_salt(kiln_call *call, const kiln_value *arg) {
    return return_balanced_key(call, arg, 1);
}

const kiln_function kiln_fn_balanced_key_salt = {
    .name = "balanced_key_salt",
    .brickhouse = {"brickhouse.hbase.BalancedKeySaltUDF"},
    .doc = "Gives the row key that hbase_balanced_key does, but with no zero before a salt of one "
           "digit.",
    .forms = {{"(key text, regions int) -> string", .scalar = balanced_key_salt}},
    .examples = {{"balanced_key_salt('user7', 16)", .gives = "'6:user7'"}},
};
