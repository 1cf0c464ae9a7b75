#include "library/vector/vector.h"

static kiln_status vector_add(kiln_call *call, const kiln_value *arg) {
    return kiln_combine_vectors(call, arg, KILN_ADD);
}

const kiln_function kiln_fn_vector_add = {
    .name = "vector_add",
    .brickhouse = {"brickhouse.udf.timeseries.VectorAddUDF"},
    .doc = "Adds two arrays by position, or two maps by key. Arrays of different lengths give "
           "NULL, and a NULL element gives NULL in its place. Maps must have the same key type; "
           "an absent key or NULL value counts as 0. The result has the number type of `a`, or "
           "double if that is decimal. An integer type cuts fractions off, and a result that "
           "does not fit it is an error.",
    .forms = {{"(a array<M>, b array<N>) -> array<R>", .scalar = vector_add,
               .prepare = kiln_bind_vector_result},
              {"(a map<K,M>, b map<Q,N>) -> map<K,R>", .scalar = vector_add,
               .prepare = kiln_bind_vector_result}},
    .examples = {{"vector_add(array(1, 2), array(10, 20))", .gives = "[11, 22]"},
                 {"vector_add(map('a', 1), map('a', 10, 'b', 20))", .gives = "{'a': 11, 'b': 20}"},
                 {"vector_add(array(2147483647), array(1))", .fails = "does not fit"}},
};
