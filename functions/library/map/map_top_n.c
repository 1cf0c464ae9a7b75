#include "kiln.h"

static kiln_status check_count(kiln_call *call, const kiln_value *arg) {
    if (arg[1].integer < 0)
        return kiln_fail(call, "n must not be negative, but is %s", kiln_show(call, arg[1]));
    return KILN_OK;
}

static int by_value_then_key_descending(const kiln_value *a, const kiln_value *b) {
    int by_value = kiln_compare(b[1], a[1]);
    return by_value != 0 ? by_value : kiln_compare(b[0], a[0]);
}

static kiln_status map_top_n(kiln_call *call, const kiln_value *arg) {
    KILN_TRY(check_count(call, arg));
    kiln_dict top = {0};
    KILN_TRY(kiln_put_all(call, &top, arg[0]));
    KILN_TRY(kiln_sort_dict(call, &top, by_value_then_key_descending, (size_t)arg[1].integer));
    return kiln_return(call, kiln_dict_value(&top));
}

const kiln_function kiln_fn_map_top_n = {
    .name = "map_top_n",
    .doc = "The `n` entries of `m` with the greatest values, greatest first. NULL values come "
           "last, and a tie goes to the greater key. A negative `n` is an error.",
    .forms = {{"(m map<K,V>, n int) -> map<K,V>", .scalar = map_top_n, .prepare = check_count}},
    .examples = {{"map_top_n(map('a', 2, 'b', 5, 'c', 2), 2)", .gives = "{'b': 5, 'c': 2}"}},
};
