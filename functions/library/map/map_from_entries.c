#include "library/map/new_key.h"

/* A signature would fix the names of the two fields, and here any will do. */
static kiln_status bind_fields(kiln_call *call, const kiln_value *arg) {
    (void)arg;
    const kiln_type *entry = kiln_variable(call, 'S');
    if (entry->kind == KILN_VOID)
        return KILN_OK;
    if (entry->kind != KILN_STRUCT || entry->count != 2 ||
        !kiln_kind_is_primitive(entry->members[0].type->kind))
        return kiln_fail(call, "a must hold structs of a primitive key and a value, but holds %s",
                         kiln_type_name(call, entry));
    KILN_TRY(kiln_bind(call, 'K', entry->members[0].type));
    return kiln_bind(call, 'V', entry->members[1].type);
}

static kiln_status map_from_entries(kiln_call *call, const kiln_value *arg) {
    if (kiln_find_item(arg[0], kiln_null()) >= 0)
        return kiln_return(call, kiln_null());
    kiln_dict map = {0};
    for (uint32_t i = 0; i < arg[0].count; i++) {
        kiln_value entry = kiln_item(arg[0], i);
        KILN_TRY(kiln_put_new(call, &map, kiln_item(entry, 0), kiln_item(entry, 1), "a"));
    }
    return kiln_return(call, kiln_dict_value(&map));
}

const kiln_function kiln_fn_map_from_entries = {
    .name = "map_from_entries",
    .doc = "A map from structs of two fields, a key and a value, whatever their names. It is the "
           "inverse of `map_key_values`. A NULL entry gives NULL; a NULL or repeated key is an "
           "error.",
    .forms = {{"(a array<S>) -> map<K,V>", .scalar = map_from_entries, .prepare = bind_fields}},
    .examples = {{"map_from_entries(array(struct('a', 1), struct('b', 2)))",
                  .gives = "{'a': 1, 'b': 2}"},
                 {"map_from_entries(array(1, 2))", .fails = "a must hold structs"}},
};
