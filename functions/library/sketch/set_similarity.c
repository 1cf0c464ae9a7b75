#include "library/sketch/sketch.h"

static double size_of(const kiln_sketch *settled) {
    if (settled->count < settled->k)
        return (double)settled->count;
    return kiln_sketch_reach(settled->items[settled->count - 1].hash, settled->k);
}

static size_t at_least_its_length(size_t k, kiln_value array) {
    size_t length = 0;
    for (uint32_t i = 0; i < array.count; i++)
        length += !kiln_is_null(kiln_item(array, i));
    return length > k ? length : k;
}

static kiln_status set_similarity(kiln_call *call, const kiln_value *arg) {
    size_t k = at_least_its_length(at_least_its_length(KILN_DEFAULT_SKETCH_SIZE, arg[0]), arg[1]);
    kiln_sketch both = {.k = k};
    double sum_of_sizes = 0;
    for (int i = 0; i < 2; i++) {
        kiln_sketch one = {.k = k};
        KILN_TRY(kiln_sketch_add_all(call, &one, arg[i]));
        KILN_TRY(kiln_settle_sketch(call, &one));
        if (one.count == 0)
            return kiln_return(call, kiln_double(0));
        sum_of_sizes += size_of(&one);
        KILN_TRY(kiln_sketch_add_sketch(call, &both, &one));
    }
    KILN_TRY(kiln_settle_sketch(call, &both));
    double union_size = size_of(&both);
    double similarity = (sum_of_sizes - union_size) / union_size;
    return kiln_return(call, kiln_double(similarity > 0 ? similarity : 0));
}

const kiln_function kiln_fn_set_similarity = {
    .name = "set_similarity",
    .brickhouse = {"brickhouse.udf.sketch.SetSimilarityUDF"},
    .doc = "The Jaccard similarity of two sets or sketches: the share of their union that is in "
           "both. It is exact while the union has fewer than 5000 items, and an estimate from "
           "there on. An integer stands for its decimal text, not for a hash. NULL elements are "
           "skipped, and an empty array gives 0.",
    .forms = {{"(a array<string>, b array<string>) -> double", .scalar = set_similarity},
              {"(a array<bigint>, b array<bigint>) -> double", .scalar = set_similarity},
              {"(a array<string>, b array<bigint>) -> double", .scalar = set_similarity},
              {"(a array<bigint>, b array<string>) -> double", .scalar = set_similarity}},
    .examples = {{"set_similarity(array('a', 'b', 'c'), array('b', 'c', 'd'))", .gives = "0.5"},
                 {"set_similarity(array(1, 2), array(3))", .gives = "0.0"},
                 {"set_similarity(array('1', '2'), array(2, 1))", .gives = "1.0"},
                 {"set_similarity(array(1, 2), array('2'))", .gives = "0.5"}},
};
