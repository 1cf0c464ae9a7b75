#include "library/aggregate/ranking.h"

static kiln_status keep_separator(kiln_call *call, const kiln_value *arg) {
    *(kiln_value *)call->site = arg[1];
    return KILN_OK;
}

static kiln_status add_text(kiln_call *call, const kiln_value *arg) {
    return kiln_append(call, &call->group.list, arg[0]);
}

static kiln_status add_keyed_text(kiln_call *call, const kiln_value *arg) {
    return kiln_gather_pair(call, (kiln_value[]){[KILN_PAIR_X] = arg[0], [KILN_PAIR_K] = arg[2]});
}

static kiln_status join(kiln_call *call, const kiln_value *state) {
    if (state->count == 0)
        return kiln_return(call, kiln_null());
    bool is_keyed = call->argc > 2;
    kiln_list *list = &call->group.list;
    KILN_TRY(kiln_sort_list(call, list, is_keyed ? kiln_least_k_first : kiln_ascending, SIZE_MAX));
    kiln_buffer out = kiln_new_buffer(call);
    for (uint32_t i = 0; i < list->count && !call->failed; i++) {
        if (i > 0)
            kiln_write_string(&out, *(const kiln_value *)call->site);
        kiln_write_string(&out, is_keyed ? kiln_item(list->items[i], KILN_PAIR_X) : list->items[i]);
    }
    return kiln_return(call, kiln_buffer_string(&out));
}

const kiln_function kiln_fn_listagg = {
    .name = "listagg",
    .doc = "Joins a group's non-NULL `x` with `sep`, ordered by `k` if given and then by `x`. A "
           "NULL `k` sorts last. With nothing to join the result is NULL.",
    .forms = {{"(x string, sep const string) -> string", .state = "array<string>",
               .prepare = keep_separator, .site_size = sizeof(kiln_value), .step = add_text,
               .merge = kiln_gather_all, .finish = join},
              {"(x string, sep const string, k U?) -> string",
               .state = "array<struct<x:string,k:U>>", .prepare = keep_separator,
               .site_size = sizeof(kiln_value), .step = add_keyed_text, .merge = kiln_gather_all,
               .finish = join}},
    .examples = {{"listagg(x, ', ')", .over = "'pear', NULL, 'apple'", .gives = "'apple, pear'"},
                 {"listagg(x, '>', k)", .over = "('cart', 2), ('home', 1)",
                  .gives = "'home>cart'"}},
};
