#include "library/array/intersection.h"

const kiln_function kiln_fn_intersect_array = {
    .name = "intersect_array",
    .brickhouse = {"brickhouse.udf.collect.ArrayIntersectUDF"},
    .doc = "The distinct elements found in every one of the arrays. NULL counts as an element, "
           "and a NULL array as empty.",
    .forms = {{"(a array<T>?, b array<T>?, ...) -> array<T>", .scalar = kiln_intersect}},
    .examples = {{"intersect_array(array(1, 2, 2, 3), array(2, 3, 4))", .gives = "[2, 3]"},
                 {"intersect_array(array(1, 2), array(1, 2), array(3))", .gives = "[]"}},
};
