#include "library/hash/mhash3.h"

static kiln_status mhash3array(kiln_call *call, const kiln_value *arg) {
    if (arg[0].count > 0 && kiln_is_null(arg[1]))
        return kiln_return(call, kiln_null());
    kiln_list hashes = {0};
    KILN_TRY(kiln_append_all(call, &hashes, arg[0]));
    for (uint32_t i = 0; i < hashes.count; i++) {
        if (!kiln_is_null(hashes.items[i]))
            hashes.items[i] = kiln_mhash3(call, hashes.items[i], arg[1].integer);
    }
    return kiln_return(call, kiln_list_value(&hashes));
}

const kiln_function kiln_fn_mhash3array = {
    .name = "mhash3array",
    .brickhouse = {"brickhouse.udf.collect.MurmurHash3ArrayUDF"},
    .doc = "The mhash3 of each element of `a`; a NULL element stays NULL. An empty or NULL array "
           "gives an empty one, and otherwise a NULL seed gives NULL. As with mhash3, the end of "
           "a text that is not ASCII is left out: prefer xxhash64 for new hashes.",
    .forms = {{"(a array<text>?[, seed int? = 1]) -> array<int>", .scalar = mhash3array}},
    .examples = {{"mhash3array(array('hello', NULL), 0)", .gives = "[613153351, NULL]"}},
};
