#include "kiln.h"

static kiln_status join_inner_arrays(kiln_call *call, kiln_value *array) {
    size_t total = 0;
    for (uint32_t i = 0; i < array->count; i++)
        total += kiln_item(*array, i).count;
    kiln_list joined = {0};
    KILN_TRY(kiln_list_reserve(call, &joined, total));
    for (uint32_t i = 0; i < array->count; i++)
        KILN_TRY(kiln_append_all(call, &joined, kiln_item(*array, i)));
    *array = kiln_list_value(&joined);
    return KILN_OK;
}

static kiln_status flatten_once(kiln_call *call, const kiln_value *arg) {
    kiln_value array = arg[0];
    KILN_TRY(join_inner_arrays(call, &array));
    return kiln_return(call, array);
}

static kiln_status leave_flat(kiln_call *call, const kiln_value *arg) {
    return kiln_return(call, arg[0]);
}

/* The site holds the number of levels to remove, which the type may make less than the depth. */
static kiln_status count_levels(kiln_call *call, const kiln_value *arg) {
    if (arg[1].integer < 0)
        return kiln_fail(call, "depth must not be negative, but is %s", kiln_show(call, arg[1]));
    int *levels = call->site;
    const kiln_type *element = kiln_variable(call, 'T');
    for (; *levels < arg[1].integer && element->kind == KILN_ARRAY; ++*levels)
        element = kiln_element_type(element);
    return kiln_bind(call, 'R', element);
}

static kiln_status flatten_levels(kiln_call *call, const kiln_value *arg) {
    const int *levels = call->site;
    kiln_value array = arg[0];
    for (int level = 0; level < *levels; level++)
        KILN_TRY(join_inner_arrays(call, &array));
    return kiln_return(call, kiln_is_null(arg[1]) ? kiln_null() : array);
}

const kiln_function kiln_fn_array_flatten = {
    .name = "array_flatten",
    .brickhouse = {"brickhouse.udf.collect.ArrayFlattenUDF"},
    .doc = "Joins the arrays inside `a` end to end, removing one level of nesting, or up to "
           "`depth` levels. A NULL inner array adds nothing, and an array that is already flat "
           "stays as it is. A negative `depth` is an error.",
    .forms = {{"(a array<array<T>>) -> array<T>", .scalar = flatten_once, .moves = "T"},
              {"(a array<T>) -> array<T>", .scalar = leave_flat, .moves = "T"},
              {"(a array<T>, depth const int?) -> array<R>", .scalar = flatten_levels,
               .prepare = count_levels, .site_size = sizeof(int)}},
    .examples = {{"array_flatten(array(array(1, 2), array(3)))", .gives = "[1, 2, 3]"},
                 {"array_flatten(array(1, 2))", .gives = "[1, 2]"},
                 {"array_flatten(array(array(array(1), array(2))), 2)", .gives = "[1, 2]"}},
};
