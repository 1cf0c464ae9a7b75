#include "library/sketch/sketch_group.h"

const kiln_function kiln_fn_union_sketch = {
    .name = "union_sketch",
    .brickhouse = {"brickhouse.udf.sketch.UnionSketchSetUDAF"},
    .doc = "Merges a group's sketches into one of at most `k` items. Any arrays will do, in any "
           "order; bigints are taken as hashes. NULL arrays and elements are skipped, and nothing "
           "at all gives an empty array.",
    .forms = {KILN_UNION_OF_STRINGS, KILN_UNION_OF_HASHES},
    .examples = {{"union_sketch(s)", .over = "array('a', 'b'), array('b', 'c')",
                  .gives = "['a', 'c', 'b']"},
                 {"union_sketch(s, 2)", .over = "array(5L, 9L), array(7L, 5L)", .gives = "[5, 7]"}},
};
