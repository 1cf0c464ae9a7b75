#include "kiln.h"

static kiln_status array_difference(kiln_call *call, const kiln_value *arg) {
    kiln_list unwanted = {0};
    kiln_list rest = {0};
    KILN_TRY(kiln_add_all(call, &unwanted, arg[1]));
    for (uint32_t i = 0; i < arg[0].count; i++) {
        kiln_value item = kiln_item(arg[0], i);
        if (!kiln_contains(&unwanted, item))
            KILN_TRY(kiln_append(call, &rest, item));
    }
    return kiln_return(call, kiln_list_value(&rest));
}

static kiln_status map_difference(kiln_call *call, const kiln_value *arg) {
    kiln_dict unwanted = {0};
    kiln_dict rest = {0};
    KILN_TRY(kiln_put_all(call, &unwanted, arg[1]));
    for (uint32_t i = 0; i < arg[0].count; i++) {
        kiln_value key = kiln_key_at(arg[0], i);
        if (kiln_get(&unwanted, key) == NULL)
            KILN_TRY(kiln_put(call, &rest, key, kiln_value_at(arg[0], i)));
    }
    return kiln_return(call, kiln_dict_value(&rest));
}

const kiln_function kiln_fn_set_difference = {
    .name = "set_difference",
    .brickhouse = {"brickhouse.udf.collect.SetDifferenceUDF"},
    .doc = "The elements of `a` that are not in `b`, or the entries whose key is not. Order and "
           "repeats are kept. A NULL `b` removes nothing.",
    .forms = {{"(a array<T>, b array<T>?) -> array<T>", .scalar = array_difference},
              {"(a map<K,V>, b map<K,W>?) -> map<K,V>", .scalar = map_difference, .moves = "VW"}},
    .examples = {{"set_difference(array(1, 2, 1, 3), array(2))", .gives = "[1, 1, 3]"},
                 {"set_difference(map('a', 1, 'b', 2), map('a', 9))", .gives = "{'b': 2}"}},
};
