#include "library/vector/vector.h"

static kiln_status scale(kiln_call *call, const kiln_value *arg) {
    /* A decimal is slow to convert, so that is done once. */
    kiln_value factor = arg[1].kind == KILN_BIGINT ? arg[1] : kiln_double(kiln_real_of(arg[1]));
    return kiln_return_elementwise(call, arg[0], factor, KILN_MULTIPLY);
}

const kiln_function kiln_fn_vector_scalar_mult = {
    .name = "vector_scalar_mult",
    .brickhouse = {"brickhouse.udf.timeseries.VectorMultUDF"},
    .doc = "Multiplies each number of `v` by `s`. A NULL element stays NULL, and a map's entry "
           "with a NULL value is dropped. The result has the number type of `v`, or double if "
           "that is decimal. An integer type cuts fractions off, and a result that does not fit "
           "it is an error.",
    .forms = {{"(v array<M>, s number) -> array<R>", .scalar = scale,
               .prepare = kiln_bind_vector_result},
              {"(v map<K,M>, s number) -> map<K,R>", .scalar = scale,
               .prepare = kiln_bind_vector_result}},
    .examples = {{"vector_scalar_mult(array(3, 4), 0.5)", .gives = "[1, 2]"},
                 {"vector_scalar_mult(map('a', 1.5), 3)", .gives = "{'a': 4.5}"}},
};
