#include "library/sketch/sketch.h"

static kiln_status sketch_hashes(kiln_call *call, const kiln_value *arg) {
    kiln_sketch sketch = {.k = SIZE_MAX};
    kiln_value hashes;
    KILN_TRY(kiln_sketch_add_all(call, &sketch, arg[0]));
    KILN_TRY(kiln_sketch_hashes(call, &sketch, &hashes));
    return kiln_return(call, hashes);
}

const kiln_function kiln_fn_sketch_hashes = {
    .name = "sketch_hashes",
    .brickhouse = {"brickhouse.udf.sketch.SketchHashesUDF"},
    .doc = "Turns a sketch into a hash sketch: the distinct `hash_md5` of its elements, rising. "
           "NULL elements are skipped, and there is no limit on the number.",
    .forms = {{"(items array<string>) -> array<bigint>", .scalar = sketch_hashes}},
    .examples = {{"sketch_hashes(array('', 'apple', ''))",
                  .gives = "[-1926498234870298917, 338333539836370388]"}},
};
