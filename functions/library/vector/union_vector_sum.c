#include "library/vector/vector.h"

static kiln_status add_array(kiln_call *call, const kiln_value *arg) {
    kiln_list *sums = &call->group.list;
    while (sums->count < arg[0].count)
        KILN_TRY(kiln_append(call, sums, kiln_double(0)));
    for (uint32_t i = 0; i < arg[0].count; i++)
        sums->items[i].real += kiln_real_of(kiln_item(arg[0], i));
    return KILN_OK;
}

static kiln_status add_map(kiln_call *call, const kiln_value *arg) {
    for (uint32_t i = 0; i < arg[0].count; i++) {
        kiln_value number = kiln_value_at(arg[0], i);
        if (kiln_is_null(number))
            continue;
        kiln_value *sum = NULL;
        KILN_TRY(kiln_entry(call, &call->group.dict, kiln_key_at(arg[0], i), &sum));
        *sum = kiln_double(sum->real + kiln_real_of(number));
    }
    return KILN_OK;
}

const kiln_function kiln_fn_union_vector_sum = {
    .name = "union_vector_sum",
    .brickhouse = {"brickhouse.udf.timeseries.VectorUnionSumUDAF"},
    .doc = "Adds up a group's arrays by position, or its maps by key, as doubles. NULL vectors "
           "and values are skipped. An array result is as long as the longest array, with 0.0 "
           "where there were only NULLs.",
    .forms = {{"(v array<N>) -> array<double>", .state = "array<double>", .step = add_array,
               .merge = add_array},
              {"(v map<K,N>) -> map<K,double>", .state = "map<K,double>", .step = add_map,
               .merge = add_map}},
    .examples = {{"union_vector_sum(v)", .over = "array(1, 2), array(10, 20, 30)",
                  .gives = "[11.0, 22.0, 30.0]"},
                 {"union_vector_sum(v)", .over = "map('a', 1), map('a', 2, 'b', 5)",
                  .gives = "{'a': 3.0, 'b': 5.0}"}},
};
