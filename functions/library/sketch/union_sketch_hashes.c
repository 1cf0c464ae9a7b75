#include "library/sketch/sketch_group.h"

const kiln_function kiln_fn_union_sketch_hashes = {
    .name = "union_sketch_hashes",
    .brickhouse = {"brickhouse.udf.sketch.UnionSketchHashesUDAF"},
    .doc = "Merges a group's hash sketches: their `k` smallest distinct values, rising. NULL "
           "arrays and elements are skipped. On strings it is `union_sketch`.",
    .forms = {KILN_UNION_OF_STRINGS, KILN_UNION_OF_HASHES},
    .examples = {{"union_sketch_hashes(h)", .over = "array(5L, 9L), array(7L, 5L)",
                  .gives = "[5, 7, 9]"},
                 {"union_sketch_hashes(s, 2)", .over = "array('a', 'b'), array('b', 'c')",
                  .gives = "['a', 'c']"}},
};
