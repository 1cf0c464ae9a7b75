#include "library/array/zip.h"

static kiln_status bind_struct(kiln_call *call, const kiln_value *arg) {
    (void)arg;
    const kiln_type *type = NULL;
    KILN_TRY(kiln_zipped_type(call, NULL, &type));
    return kiln_bind(call, 'S', type);
}

static kiln_status arrays_zip(kiln_call *call, const kiln_value *arg) {
    kiln_value *cells = kiln_allocate(call, (size_t)call->argc, sizeof *cells);
    if (cells == NULL)
        return KILN_FAILED;
    uint32_t count = kiln_zipped_count(call, arg);
    kiln_list zipped = {0};
    KILN_TRY(kiln_list_reserve(call, &zipped, count));
    for (uint32_t i = 0; i < count; i++) {
        kiln_zip_at(call, arg, i, cells);
        kiln_value element;
        KILN_TRY(kiln_struct(call, cells, (size_t)call->argc, &element));
        KILN_TRY(kiln_append(call, &zipped, element));
    }
    return kiln_return(call, kiln_list_value(&zipped));
}

const kiln_function kiln_fn_arrays_zip = {
    .name = "arrays_zip",
    .doc = "Pairs the arrays' elements by position, as structs with the fields `col1`, `col2` and "
           "so on. Short arrays are padded with NULL. A NULL array gives NULL, unlike in "
           "`explode_zip`.",
    .forms = {{"(a array<A>, b array<B>) -> array<struct<col1:A,col2:B>>", .scalar = arrays_zip,
               .moves = "AB"},
              {"(a array<any>, b array<any>, c array<any>, ...) -> array<S>", .scalar = arrays_zip,
               .prepare = bind_struct}},
    .examples = {{"arrays_zip(array(1, 2), array('a'))",
                  .gives = "[{col1: 1, col2: 'a'}, {col1: 2, col2: NULL}]"},
                 {"arrays_zip(array(1), array('a'), array(true))",
                  .gives = "[{col1: 1, col2: 'a', col3: true}]"}},
};
