#include "library/array/padding.h"

const kiln_function kiln_fn_truncate_array = {
    .name = "truncate_array",
    .brickhouse = {"brickhouse.udf.collect.TruncateArrayUDF"},
    .doc = "The first `n` elements of `a`, padded with NULLs if it has fewer.",
    .forms = {{"(a array<T>, n int) -> array<T>", .scalar = kiln_first_elements, .moves = "T"}},
    .examples = {{"truncate_array(array(1, 2, 3), 2)", .gives = "[1, 2]"},
                 {"truncate_array(array(1), 3)", .gives = "[1, NULL, NULL]"},
                 {"truncate_array(array(1), -1)", .fails = "n must not be negative"}},
};
