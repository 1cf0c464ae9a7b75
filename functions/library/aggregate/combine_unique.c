#include "kiln.h"

const kiln_function kiln_fn_combine_unique = {
    .name = "combine_unique",
    .brickhouse = {"brickhouse.udf.collect.CombineUniqueUDAF"},
    .doc = "The distinct elements of a group's arrays, in no promised order. NULL arrays are "
           "skipped, but a NULL element is kept.",
    .behaviour = KILN_ORDER_DEPENDENT,
    .forms = {{"(a array<T>) -> array<T>", .state = "array<T>", .step = kiln_gather_distinct,
               .merge = kiln_gather_distinct}},
    .examples = {{"combine_unique(a)", .over = "array(1, 2), array(2, 3)", .gives = "[1, 2, 3]"}},
};
