#include "library/aggregate/ranking.h"

#include <math.h>

/* Keys first, so that values are compared only where they belong to the same key. */
static int compare_entry_orders(kiln_value a, kiln_value b) {
    int order = 0;
    for (uint32_t i = 0; i < a.count && order == 0; i++) {
        order = kiln_compare(kiln_key_at(a, i), kiln_key_at(b, i));
        if (order == 0)
            order = kiln_compare_spellings(kiln_key_at(a, i), kiln_key_at(b, i));
        if (order == 0)
            order = kiln_compare_spellings(kiln_value_at(a, i), kiln_value_at(b, i));
    }
    return order;
}

int kiln_compare_spellings(kiln_value a, kiln_value b) {
    if (a.kind != b.kind)
        return 0;
    if (a.kind == KILN_FLOAT || a.kind == KILN_DOUBLE)
        return (signbit(a.real) != 0) - (signbit(b.real) != 0);
    if (a.kind == KILN_MAP)
        return compare_entry_orders(a, b);
    int order = 0;
    for (uint32_t i = 0; !kiln_kind_is_primitive(a.kind) && i < a.count && order == 0; i++)
        order = kiln_compare_spellings(kiln_item(a, i), kiln_item(b, i));
    return order;
}

kiln_status kiln_settled_entry(kiln_call *call, kiln_dict *dict, kiln_value key,
                               kiln_value **value) {
    KILN_TRY(kiln_entry(call, dict, key, value));
    kiln_value *kept_key = *value - 1;
    if (kiln_compare_spellings(key, *kept_key) < 0)
        *kept_key = key;
    return KILN_OK;
}

static int compare_with_null_last(kiln_extreme first, kiln_value a, kiln_value b) {
    if (kiln_is_null(a) || kiln_is_null(b))
        return kiln_is_null(a) - kiln_is_null(b);
    return first * kiln_compare(b, a);
}

int kiln_rank(kiln_extreme first, const kiln_value *a, const kiln_value *b) {
    int order = compare_with_null_last(first, a[KILN_PAIR_K], b[KILN_PAIR_K]);
    if (order == 0)
        order = compare_with_null_last(KILN_LEAST, a[KILN_PAIR_X], b[KILN_PAIR_X]);
    for (int field = 0; field < KILN_PAIR_FIELDS && order == 0; field++)
        order = kiln_compare_spellings(a[field], b[field]);
    return order;
}

static int rank_pairs(kiln_extreme first, kiln_value a, kiln_value b) {
    kiln_value fields_of_a[] = {kiln_item(a, KILN_PAIR_X), kiln_item(a, KILN_PAIR_K)};
    kiln_value fields_of_b[] = {kiln_item(b, KILN_PAIR_X), kiln_item(b, KILN_PAIR_K)};
    return kiln_rank(first, fields_of_a, fields_of_b);
}

int kiln_least_k_first(const kiln_value *a, const kiln_value *b) {
    return rank_pairs(KILN_LEAST, *a, *b);
}

int kiln_greatest_k_first(const kiln_value *a, const kiln_value *b) {
    return rank_pairs(KILN_GREATEST, *a, *b);
}

kiln_status kiln_gather_pair(kiln_call *call, const kiln_value *arg) {
    kiln_value pair;
    KILN_TRY(kiln_struct(call, arg, KILN_PAIR_FIELDS, &pair));
    return kiln_append(call, &call->group.list, pair);
}

kiln_status kiln_return_xs(kiln_call *call) {
    kiln_list *list = &call->group.list;
    for (uint32_t i = 0; i < list->count; i++)
        list->items[i] = kiln_item(list->items[i], KILN_PAIR_X);
    return kiln_return(call, list->count > 0 ? kiln_list_value(list) : kiln_null());
}
