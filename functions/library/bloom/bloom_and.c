#include "library/bloom/operand.h"

static kiln_status bloom_and(kiln_call *call, const kiln_value *arg) {
    (void)arg;
    return kiln_return_combined_blooms(call, true);
}

const kiln_function kiln_fn_bloom_and = {
    .name = "bloom_and",
    .brickhouse = {"brickhouse.udf.bloom.BloomAndUDF"},
    .doc = "The bitwise AND of two Bloom filters, which holds every key that is in both. Each is a "
           "filter's text, or a name from `distributed_bloom`; NULL is an empty filter. They must "
           "agree in size, probes and kind of hash.",
    .forms = {{"(a text?, b text?) -> string", .scalar = bloom_and,
               .compile = {kiln_compile_bloom, kiln_compile_bloom}}},
    .examples = {{"bloom_and('/////wAAAAEAAAAAEAMA', '/////wAAAAEAAAAAEAYB')",
                  .gives = "'/////wAAAAEAAAAAEAIA'"}},
};
