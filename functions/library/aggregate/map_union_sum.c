#include "library/aggregate/exact_sum.h"
#include "library/aggregate/ranking.h"

typedef kiln_status (*adder)(kiln_call *call, kiln_value *sum, kiln_value more);

static kiln_status add_entries(kiln_call *call, kiln_value map, adder add) {
    for (uint32_t i = 0; i < map.count; i++) {
        kiln_value *sum = NULL;
        KILN_TRY(kiln_settled_entry(call, &call->group.dict, kiln_key_at(map, i), &sum));
        KILN_TRY(add(call, sum, kiln_value_at(map, i)));
    }
    /* The group's value stays NULL only if there is no map at all, not even an empty one. */
    call->group.value = kiln_dict_value(&call->group.dict);
    return KILN_OK;
}

static kiln_status add_map(kiln_call *call, const kiln_value *arg) {
    return add_entries(call, arg[0], kiln_add_to_sum);
}

static kiln_status merge(kiln_call *call, const kiln_value *state) {
    return add_entries(call, *state, kiln_merge_sums);
}

static kiln_status save(kiln_call *call) {
    return kiln_return(call, call->group.value);
}

/* NULL if the total does not fit `type`. */
static kiln_status read_total(kiln_call *call, kiln_value sum, const kiln_type *type,
                              kiln_value *total) {
    *total = kiln_null();
    kiln_int128 whole = 0;
    if (type->kind == KILN_FLOAT || type->kind == KILN_DOUBLE)
        *total = kiln_double(kiln_real_total(sum));
    else if (!kiln_whole_total(sum, &whole))
        return KILN_OK;
    else if (type->kind == KILN_DECIMAL)
        KILN_TRY(kiln_decimal(call, whole, type->scale, total));
    else if (whole == (int64_t)whole)
        *total = kiln_integer((int64_t)whole);
    return kiln_cast(call, total, type);
}

static kiln_status finish(kiln_call *call, const kiln_value *state) {
    const kiln_type *type = kiln_value_type(call->result_type);
    kiln_dict *totals = &call->group.dict;
    KILN_TRY(kiln_sort_dict(call, totals, kiln_ascending, SIZE_MAX));
    for (size_t i = 0; i < totals->count; i++) {
        kiln_value *entry = &totals->pairs[2 * i];
        KILN_TRY(read_total(call, entry[1], type, &entry[1]));
        if (kiln_is_null(entry[1]))
            return kiln_fail(call, "the total of m for the key %s does not fit the type %s",
                             kiln_show(call, entry[0]), kiln_type_name(call, type));
    }
    return kiln_return(call, kiln_is_null(*state) ? *state : kiln_dict_value(totals));
}

const kiln_function kiln_fn_map_union_sum = {
    .name = "map_union_sum",
    .doc = "Adds up the values under each key of a group's maps, with keys ascending. A NULL value "
           "counts as 0. NULL maps are skipped, and with none left the result is NULL. Sums are "
           "exact in any order of rows, and floats and doubles are rounded once. A total that does "
           "not fit a bigint, or the values' decimal type, is an error.",
    .forms = {{"(m map<K,I>) -> map<K,bigint>", .state = "map<K,binary>", .step = add_map,
               .merge = merge, .save = save, .finish = finish},
              {"(m map<K,N>) -> map<K,N>", .state = "map<K,binary>", .step = add_map,
               .merge = merge, .save = save, .finish = finish}},
    .examples = {{"map_union_sum(m)", .over = "map('b', 1), map('a', 2, 'b', 5)",
                  .gives = "{'a': 2, 'b': 6}"},
                 {"map_union_sum(m)",
                  .over = "map('a', cast(0.5 AS double)), map('a', cast(2 AS double))",
                  .gives = "{'a': 2.5}"}},
};
