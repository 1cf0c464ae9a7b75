#include "library/vector/vector.h"

static kiln_status multiply(kiln_call *call, const kiln_value *arg) {
    return kiln_combine_vectors(call, arg, KILN_MULTIPLY);
}

const kiln_function kiln_fn_vector_cross_product = {
    .name = "vector_cross_product",
    .brickhouse = {"brickhouse.udf.timeseries.VectorCrossProductUDF"},
    .doc = "Multiplies two arrays by position, or two maps by key; despite the name, it is not "
           "the cross product. Of maps, only keys with a value in both are kept. Types, lengths "
           "and NULL elements are treated as in vector_add.",
    .forms = {{"(a array<M>, b array<N>) -> array<R>", .scalar = multiply,
               .prepare = kiln_bind_vector_result},
              {"(a map<K,M>, b map<Q,N>) -> map<K,R>", .scalar = multiply,
               .prepare = kiln_bind_vector_result}},
    .examples = {{"vector_cross_product(array(1, 2), array(10, 20))", .gives = "[10, 40]"},
                 {"vector_cross_product(map('a', 2), map('a', 10, 'b', 20))",
                  .gives = "{'a': 20}"}},
};
