#include "library/sketch/sketch.h"

static kiln_status combine_strings(kiln_call *call, const kiln_value *arg) {
    kiln_sketch sketch = {.k = kiln_sketch_size(call)};
    for (int i = 0; i < call->argc - 1; i++)
        KILN_TRY(kiln_sketch_add_all(call, &sketch, arg[i]));
    kiln_value strings;
    KILN_TRY(kiln_sketch_strings(call, &sketch, &strings));
    return kiln_return(call, strings);
}

static kiln_status combine_hashes(kiln_call *call, const kiln_value *arg) {
    kiln_sketch sketch = {.k = kiln_sketch_size(call)};
    for (int i = 0; i < call->argc - 1; i++)
        KILN_TRY(kiln_sketch_add_hashes(call, &sketch, arg[i]));
    kiln_value hashes;
    KILN_TRY(kiln_sketch_hashes(call, &sketch, &hashes));
    return kiln_return(call, hashes);
}

const kiln_function kiln_fn_combine_sketch = {
    .name = "combine_sketch",
    .brickhouse = {"brickhouse.udf.sketch.CombineSketchUDF"},
    .doc = "Merges two or more sketches into one of at most `k` items. Bigints are taken as "
           "hashes. A NULL array counts as empty, and NULL elements are skipped.",
    .forms = {{"(a array<string>?, b array<string>?, ...[, k const int = 5000]) -> array<string>",
               .scalar = combine_strings, .prepare = kiln_prepare_sketch_size,
               .site_size = sizeof(size_t)},
              {"(a array<bigint>?, b array<bigint>?, ...[, k const int = 5000]) -> array<bigint>",
               .scalar = combine_hashes, .prepare = kiln_prepare_sketch_size,
               .site_size = sizeof(size_t)}},
    .examples = {{"combine_sketch(array('a', 'b'), array('b', 'c'))", .gives = "['a', 'c', 'b']"},
                 {"combine_sketch(array(5L, 9L), array(7L), array(1L, 5L), 3)",
                  .gives = "[1, 5, 7]"}},
};
