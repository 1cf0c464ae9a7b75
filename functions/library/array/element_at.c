#include "library/array/positions.h"

static kiln_status check_position(kiln_call *call, const kiln_value *arg) {
    return kiln_check_position(call, "i", arg[1]);
}

static kiln_status element_at(kiln_call *call, const kiln_value *arg) {
    KILN_TRY(check_position(call, arg));
    return kiln_return(call, kiln_item(arg[0], kiln_index_at(arg[0], arg[1])));
}

static kiln_status value_at_key(kiln_call *call, const kiln_value *arg) {
    kiln_value found;
    KILN_TRY(kiln_lookup(call, arg[0], arg[1], &found));
    return kiln_return(call, found);
}

const kiln_function kiln_fn_element_at = {
    .name = "element_at",
    .doc = "The element of `a` at position `i`, or the value of `m` for `k`. Positions count from "
           "1, unlike in `a[i]` and `array_index`; a negative `i` counts from the end, and 0 is an "
           "error. Out of range or a missing key gives NULL.",
    .forms = {{"(a array<T>, i int) -> T", .scalar = element_at, .prepare = check_position,
               .moves = "T"},
              {"(m map<K,V>, k K) -> V", .scalar = value_at_key, .moves = "V",
               .only_looks_up = true}},
    .examples = {{"element_at(array('a', 'b', 'c'), 1)", .gives = "'a'"},
                 {"element_at(array('a', 'b', 'c'), -1)", .gives = "'c'"},
                 {"element_at(map('a', 1, 'b', 2), 'b')", .gives = "2"},
                 {"element_at(array('a'), 0)", .fails = "i must not be 0"}},
};
