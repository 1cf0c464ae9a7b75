#include "library/sketch/sketch.h"

static kiln_status convert_to_sketch(kiln_call *call, const kiln_value *arg) {
    kiln_sketch sketch = {.k = kiln_sketch_size(call)};
    kiln_value strings;
    KILN_TRY(kiln_sketch_add_all(call, &sketch, arg[0]));
    KILN_TRY(kiln_sketch_strings(call, &sketch, &strings));
    return kiln_return(call, strings);
}

const kiln_function kiln_fn_convert_to_sketch = {
    .name = "convert_to_sketch",
    .brickhouse = {"brickhouse.udf.sketch.ConvertToSketchUDF"},
    .doc = "The sketch of an array: its `k` distinct elements with the smallest `hash_md5`, in "
           "that order. NULL elements are skipped.",
    .forms = {{"(items array<string>[, k const int = 5000]) -> array<string>",
               .scalar = convert_to_sketch, .prepare = kiln_prepare_sketch_size,
               .site_size = sizeof(size_t)}},
    .examples = {{"convert_to_sketch(array('a', 'b', 'c', 'a'), 2)", .gives = "['a', 'c']"}},
};
