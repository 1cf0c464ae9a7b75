#include "library/vector/vector.h"

static kiln_status bind_fraction_type(kiln_call *call, const kiln_value *arg) {
    (void)arg;
    bool has_floats = kiln_variable(call, 'N')->kind == KILN_FLOAT;
    return kiln_bind(call, 'R', kiln_primitive_type(has_floats ? KILN_FLOAT : KILN_DOUBLE));
}

static kiln_status normalize(kiln_call *call, const kiln_value *arg) {
    return kiln_return_elementwise(call, arg[0], kiln_double(kiln_vector_sum(arg[0])), KILN_DIVIDE);
}

const kiln_function kiln_fn_vector_normalize = {
    .name = "vector_normalize",
    .brickhouse = {"brickhouse.udf.timeseries.VectorNormalizeUDF"},
    .doc = "Divides each number of `v` by the signed sum of them all, not by the magnitude. "
           "Floats give floats, and other numbers doubles. A sum of 0 gives infinities or NaN. A "
           "NULL element stays NULL, and a map's entry with a NULL value is dropped.",
    .forms = {{"(v array<N>) -> array<R>", .scalar = normalize, .prepare = bind_fraction_type},
              {"(v map<K,N>) -> map<K,R>", .scalar = normalize, .prepare = bind_fraction_type}},
    .examples = {{"vector_normalize(array(1, 3))", .gives = "[0.25, 0.75]"},
                 {"vector_normalize(map('a', 3, 'b', -1))", .gives = "{'a': 1.5, 'b': -0.5}"}},
};
