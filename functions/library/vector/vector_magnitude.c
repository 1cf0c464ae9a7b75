#include "library/vector/vector.h"

#include <math.h>

static kiln_status magnitude(kiln_call *call, const kiln_value *arg) {
    return kiln_return(call, kiln_double(sqrt(kiln_dot_product(arg[0], arg[0]))));
}

const kiln_function kiln_fn_vector_magnitude = {
    .name = "vector_magnitude",
    .brickhouse = {"brickhouse.udf.timeseries.VectorMagnitudeUDF"},
    .doc = "The square root of the sum of the squares of the numbers in `v`, leaving out NULLs. "
           "`ignored` has no effect: it is there because Brickhouse demands it.",
    .forms = {{"(v array<N>[, ignored primitive?]) -> double", .scalar = magnitude},
              {"(v map<K,N>[, ignored primitive?]) -> double", .scalar = magnitude}},
    .examples = {{"vector_magnitude(array(3, 4))", .gives = "5.0"},
                 {"vector_magnitude(map('a', 5, 'b', 12))", .gives = "13.0"}},
};
