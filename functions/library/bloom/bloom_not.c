#include "library/bloom/operand.h"

static kiln_status bloom_not(kiln_call *call, const kiln_value *arg) {
    (void)arg;
    kiln_bloom filter = {.shape = KILN_DEFAULT_BLOOM_SHAPE};
    kiln_bloom_draft draft;
    KILN_TRY(kiln_bloom_operand(call, 0, &filter));
    KILN_TRY(kiln_draft_bloom(call, filter, &draft));
    for (size_t i = 0; i < kiln_bloom_size(filter.shape); i++)
        draft.bits[i] ^= UINT8_MAX;
    return kiln_return(call, kiln_encode_bloom(call, draft));
}

const kiln_function kiln_fn_bloom_not = {
    .name = "bloom_not",
    .brickhouse = {"brickhouse.udf.bloom.BloomNotUDF"},
    .doc = "A Bloom filter with every bit inverted. The keys of `a` are absent from it, but so are "
           "most others. `a` is a filter's text, or a name from `distributed_bloom`; NULL is an "
           "empty filter.",
    .forms = {{"(a text?) -> string", .scalar = bloom_not, .compile = {kiln_compile_bloom}}},
    .examples = {{"bloom_not('/////wAAAAEAAAAAEAMA')", .gives = "'/////wAAAAEAAAAAEPz/'"}},
};
