#include "library/bloom/operand.h"
#include "library/bloom/probes.h"

/* Real filters have a few dozen at most. Two billion would hold up a row for minutes. */
enum { MOST_PROBES = 1 << 16 };

/* With no test between them, their waits for a large filter's memory overlap. */
enum { PROBES_TOGETHER = 4 };

static kiln_status bloom_contains(kiln_call *call, const kiln_value *arg) {
    kiln_bloom filter = {.shape = KILN_DEFAULT_BLOOM_SHAPE};
    KILN_TRY(kiln_bloom_operand(call, 1, &filter));
    bool is_present = filter.bits != NULL;
    uint32_t hash = 0;
    for (uint32_t probe = 0; is_present && probe < filter.shape.probes;) {
        if (probe == MOST_PROBES)
            return kiln_fail(call, "the filter passes the limit of %d probes", MOST_PROBES);
        do {
            uint32_t bit = kiln_next_probe(filter.shape, arg[0], &hash);
            is_present &= filter.bits[bit / 8] >> bit % 8 & 1;
        } while (++probe % PROBES_TOGETHER != 0 && probe < filter.shape.probes);
    }
    return kiln_return(call, kiln_boolean(is_present));
}

const kiln_function kiln_fn_bloom_contains = {
    .name = "bloom_contains",
    .brickhouse = {"brickhouse.udf.bloom.BloomContainsUDF"},
    .doc = "Whether a Bloom filter may hold `key`; false is certain. `filter` is a filter's text, "
           "or a name from `distributed_bloom`. A literal or a name costs about the same at any "
           "size, but text in a column is read for every row. A NULL key gives NULL, and a NULL "
           "filter false. At most 65536 probes are made.",
    .forms = {{"(key text, filter text?) -> boolean", .scalar = bloom_contains,
               .compile = {[1] = kiln_compile_bloom}}},
    .examples = {{"bloom_contains(k, '/////wAAAAEAAAAAEACA')", .over = "'apple', 'grün'",
                  .gives = "true; false"}},
};
