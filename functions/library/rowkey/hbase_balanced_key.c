#include "library/rowkey/balanced_key.h"

static kiln_status hbase_balanced_key(kiln_call *call, const kiln_value *arg) {
    return return_balanced_key(call, arg, 2);
}

const kiln_function kiln_fn_hbase_balanced_key = {
    .name = "hbase_balanced_key",
    .brickhouse = {"brickhouse.hbase.GenerateBalancedKeyUDF"},
    .doc = "Puts a salt and a colon before `key`, to spread rows over HBase regions. The salt is "
           "the sum of the key's UTF-16 code units modulo `regions`, in at least two upper-case "
           "hex digits. The sign of `regions` is ignored, and 0 is an error. For tables keyed by "
           "Brickhouse 0.7.1, which did not pad, use balanced_key_salt.",
    .forms = {{"(key text, regions int) -> string", .scalar = hbase_balanced_key}},
    .examples = {{"hbase_balanced_key('user7', 16)", .gives = "'06:user7'"},
                 {"hbase_balanced_key('user7', 0)", .fails = "regions must not be 0"}},
};
