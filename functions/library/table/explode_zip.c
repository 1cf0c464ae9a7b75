#include "library/array/zip.h"

static kiln_status name_columns(kiln_call *call, const kiln_value *arg) {
    (void)arg;
    kiln_member position = {"pos", kiln_primitive_type(KILN_INT)};
    return kiln_zipped_type(call, &position, &call->result_type);
}

static kiln_status explode_zip(kiln_call *call, const kiln_value *arg) {
    kiln_value *row = kiln_allocate(call, (size_t)call->argc + 1, sizeof *row);
    if (row == NULL)
        return KILN_FAILED;
    uint32_t count = kiln_zipped_count(call, arg);
    for (uint32_t i = 0; i < count; i++) {
        row[0] = kiln_integer(i + 1);
        kiln_zip_at(call, arg, i, row + 1);
        KILN_TRY(kiln_emit(call, row));
    }
    return KILN_OK;
}

const kiln_function kiln_fn_explode_zip = {
    .name = "explode_zip",
    .doc = "One row for each position of the longest array, with a column for each array. `pos` "
           "counts from 1, unlike in `a[i]` and `posexplode`. A short or NULL array gives NULL "
           "cells.",
    .forms = {{"(a array<A>?, b array<B>?) -> table(pos int, col1 A, col2 B)", .rows = explode_zip,
               .moves = "AB"},
              {"(a array<any>?, b array<any>?, c array<any>?, ...) -> "
               "table(pos int, col1 any, col2 any, col3 any)",
               .rows = explode_zip, .prepare = name_columns}},
    .examples = {{"explode_zip(array(7, 8), array('a'))", .gives = "1, 7, 'a'; 2, 8, NULL"},
                 {"explode_zip(array(7), array('a'), array(true))", .gives = "1, 7, 'a', true"}},
};
