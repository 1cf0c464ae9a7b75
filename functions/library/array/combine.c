#include "kiln.h"

static kiln_status combine_arrays(kiln_call *call, const kiln_value *arg) {
    kiln_list all = {0};
    for (int i = 0; i < call->argc; i++)
        KILN_TRY(kiln_append_all(call, &all, arg[i]));
    return kiln_return(call, kiln_list_value(&all));
}

static kiln_status combine_maps(kiln_call *call, const kiln_value *arg) {
    kiln_dict all = {0};
    for (int i = 0; i < call->argc; i++)
        KILN_TRY(kiln_put_all(call, &all, arg[i]));
    return kiln_return(call, kiln_dict_value(&all));
}

const kiln_function kiln_fn_combine = {
    .name = "combine",
    .brickhouse = {"brickhouse.udf.collect.CombineUDF"},
    .doc = "Joins arrays end to end, or merges maps. A NULL array gives NULL, but a NULL map is "
           "skipped. For a repeated key the later map wins.",
    .forms = {{"(a array<T>, b array<T>, ...) -> array<T>", .scalar = combine_arrays, .moves = "T"},
              {"(a map<K,V>?, b map<K,V>?, ...) -> map<K,V>", .scalar = combine_maps,
               .moves = "V"}},
    .examples = {{"combine(array(1, 2), array(2, 3))", .gives = "[1, 2, 2, 3]"},
                 {"combine(map('a', 1), map('a', 2, 'b', 3))", .gives = "{'a': 2, 'b': 3}"}},
};
