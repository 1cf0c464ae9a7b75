#include "library/bloom/operand.h"

static kiln_status bloom_or(kiln_call *call, const kiln_value *arg) {
    (void)arg;
    return kiln_return_combined_blooms(call, false);
}

const kiln_function kiln_fn_bloom_or = {
    .name = "bloom_or",
    .brickhouse = {"brickhouse.udf.bloom.BloomOrUDF"},
    .doc = "The bitwise OR of two Bloom filters, which holds every key that is in either. Each is "
           "a filter's text, or a name from `distributed_bloom`; NULL is an empty filter. They "
           "must agree in size, probes and kind of hash.",
    .forms = {{"(a text?, b text?) -> string", .scalar = bloom_or,
               .compile = {kiln_compile_bloom, kiln_compile_bloom}}},
    .examples = {{"bloom_or('/////wAAAAEAAAAAEAMA', '/////wAAAAEAAAAAEAYB')",
                  .gives = "'/////wAAAAEAAAAAEAcB'"}},
};
