#include "library/array/intersection.h"

const kiln_function kiln_fn_array_intersect = {
    .name = "array_intersect",
    .doc = "The distinct elements found in both arrays, in the order of `a`. NULL matches NULL. "
           "A NULL array gives NULL, where `intersect_array` takes it as empty.",
    .forms = {{"(a array<T>, b array<T>) -> array<T>", .scalar = kiln_intersect}},
    .examples = {{"array_intersect(array(4, 1, 4, 2), array(2, 4))", .gives = "[4, 2]"}},
};
