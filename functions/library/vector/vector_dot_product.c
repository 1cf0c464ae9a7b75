#include "library/vector/vector.h"

static kiln_status dot_product(kiln_call *call, const kiln_value *arg) {
    kiln_value a = arg[0];
    kiln_value b = arg[1];
    KILN_TRY(kiln_align_vectors(call, &a, &b, KILN_MULTIPLY));
    return kiln_return(call,
                       a.count == b.count ? kiln_double(kiln_dot_product(a, b)) : kiln_null());
}

const kiln_function kiln_fn_vector_dot_product = {
    .name = "vector_dot_product",
    .brickhouse = {"brickhouse.udf.timeseries.VectorDotProductUDF"},
    .doc = "The sum of the products at the positions or keys where both vectors have a value; "
           "0.0 if there are none. Arrays of different lengths give NULL. Maps must have the same "
           "key type.",
    .forms = {{"(a array<M>, b array<N>) -> double", .scalar = dot_product},
              {"(a map<K,M>, b map<Q,N>) -> double", .scalar = dot_product,
               .prepare = kiln_check_vector_keys}},
    .examples = {{"vector_dot_product(array(1, 2), array(10, 20))", .gives = "50.0"},
                 {"vector_dot_product(map('a', 2), map('a', 10, 'b', 20))", .gives = "20.0"}},
};
