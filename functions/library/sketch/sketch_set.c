#include "library/sketch/sketch_group.h"

const kiln_function kiln_fn_sketch_set = {
    .name = "sketch_set",
    .brickhouse = {"brickhouse.udf.sketch.SketchSetUDAF"},
    .doc = "A sketch of a group's distinct items: the `k` with the smallest `hash_md5`, in that "
           "order. `estimated_reach` tells from it how many there were. NULLs are skipped, no "
           "items give an empty array, and an integer stands for its decimal text.",
    .forms = {{"(item string[, k const int = 5000]) -> array<string>", .step = kiln_group_item,
               KILN_STRING_SKETCH_GROUP},
              {"(item bigint[, k const int = 5000]) -> array<string>", .step = kiln_group_item,
               KILN_STRING_SKETCH_GROUP}},
    .examples = {{"sketch_set(x)", .over = "'a', 'b', NULL, 'a', 'c'", .gives = "['a', 'c', 'b']"},
                 {"sketch_set(x, 2)", .over = "1, 2, 3, 4", .gives = "['1', '4']"},
                 {"sketch_set(x, 0)", .over = "'a'", .fails = "k must be at least 1"}},
};
