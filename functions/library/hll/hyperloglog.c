#include "library/hll/layout.h"

enum { MOST_PRECISION = 16 };
enum { PRECISION, MARKS, WORDS, FIELDS };

/* A mark is a register's number above a rank. They are only listed until the words are smaller. */
typedef uint32_t mark;

typedef struct counter {
    int precision;
    kiln_buffer marks;
    uint8_t *words;
    kiln_value dense;
} counter;

/* MurmurHash64A, with stream-lib's seed. */
static uint64_t hash_of(kiln_value text) {
    const uint64_t factor = 0xc6a4a7935bd1e995;
    uint64_t hash = 0xe17a1465 ^ (text.size * factor);
    size_t whole = text.size - text.size % sizeof(uint64_t);
    for (size_t at = 0; at < whole; at += sizeof(uint64_t)) {
        uint64_t word;
        memcpy(&word, text.bytes + at, sizeof word);
        word *= factor;
        word ^= word >> 47;
        hash = (hash ^ word * factor) * factor;
    }
    if (whole < text.size) {
        uint64_t tail = 0;
        if (whole > 0) {
            memcpy(&tail, text.bytes + text.size - sizeof tail, sizeof tail);
            tail >>= 8 * (whole + sizeof tail - text.size);
        } else {
            memcpy(&tail, text.bytes, text.size);
        }
        hash = (hash ^ tail) * factor;
    }
    hash = (hash ^ hash >> 47) * factor;
    return hash ^ hash >> 47;
}

static kiln_status set_precision(kiln_call *call, counter *group, int64_t precision) {
    if (precision < KILN_HLL_LEAST_PRECISION || precision > MOST_PRECISION)
        return kiln_fail(call, "p must be from 4 to 16, but is %d", (int)precision);
    if (group->precision != 0 && group->precision != precision)
        return kiln_fail(call, "p must be the same on every row of a group, but is %d and %d",
                         group->precision, (int)precision);
    group->precision = (int)precision;
    group->marks.call = call;
    return KILN_OK;
}

static kiln_status apply_marks(kiln_call *call, counter *group, kiln_value marks) {
    for (size_t at = 0; at + sizeof(mark) <= marks.size; at += sizeof(mark)) {
        mark next;
        memcpy(&next, marks.bytes + at, sizeof next);
        uint32_t place = next >> KILN_HLL_REGISTER_BITS;
        if (place >> group->precision != 0)
            return kiln_fail(call, "a partial result is corrupt");
        kiln_hll_raise(group->words, place, next & KILN_HLL_MOST_RANK);
    }
    return KILN_OK;
}

static kiln_status make_dense(kiln_call *call, counter *group) {
    if (group->words != NULL)
        return KILN_OK;
    group->words = kiln_new_dense_hll(call, group->precision, &group->dense);
    if (group->words == NULL)
        return KILN_FAILED;
    return apply_marks(call, group, kiln_buffer_binary(&group->marks));
}

static inline kiln_status add_marks(kiln_call *call, counter *group, kiln_value marks) {
    if (group->words == NULL &&
        group->marks.size + marks.size < kiln_hll_dense_size(group->precision)) {
        kiln_write_string(&group->marks, marks);
        return KILN_OK;
    }
    KILN_TRY(make_dense(call, group));
    return apply_marks(call, group, marks);
}

static kiln_status add_item(kiln_call *call, const kiln_value *arg) {
    counter *group = call->group.work;
    KILN_TRY(set_precision(call, group, arg[1].integer));
    uint64_t hash = hash_of(arg[0]);
    uint32_t place = (uint32_t)(hash >> (64 - group->precision));
    uint64_t cap = UINT64_C(1) << (64 - KILN_HLL_MOST_RANK);
    uint32_t rank = (uint32_t)__builtin_clzll(hash << group->precision | cap) + 1;
    if (group->words != NULL) {
        kiln_hll_raise(group->words, place, rank);
        return KILN_OK;
    }
    mark made = place << KILN_HLL_REGISTER_BITS | rank;
    return add_marks(call, group, kiln_binary(&made, sizeof made));
}

static kiln_status merge(kiln_call *call, const kiln_value *state) {
    counter *group = call->group.work;
    KILN_TRY(set_precision(call, group, kiln_item(*state, PRECISION).integer));
    kiln_value marks = kiln_item(*state, MARKS);
    kiln_value words = kiln_item(*state, WORDS);
    if (kiln_is_null(words) && marks.size % sizeof(mark) == 0)
        return add_marks(call, group, marks);
    if (words.size != kiln_hll_dense_size(group->precision))
        return kiln_fail(call, "a partial result is corrupt");
    KILN_TRY(make_dense(call, group));
    kiln_hll_raise_all(group->words, (const uint8_t *)words.bytes, group->precision);
    return KILN_OK;
}

static kiln_status save(kiln_call *call) {
    const counter *group = call->group.work;
    if (group->precision == 0)
        return KILN_OK;
    kiln_value fields[FIELDS] = {[PRECISION] = kiln_integer(group->precision)};
    if (group->words == NULL)
        fields[MARKS] = kiln_buffer_binary(&group->marks);
    else
        fields[WORDS] = kiln_binary(group->words, kiln_hll_dense_size(group->precision));
    kiln_value state;
    KILN_TRY(kiln_struct(call, fields, FIELDS, &state));
    return kiln_return(call, state);
}

static kiln_status finish(kiln_call *call, const kiln_value *state) {
    counter *group = call->group.work;
    if (!kiln_is_null(*state))
        KILN_TRY(make_dense(call, group));
    return kiln_return(call, group->dense);
}

const kiln_function kiln_fn_hyperloglog = {
    .name = "hyperloglog",
    .brickhouse = {"brickhouse.udf.hll.HyperLogLogUDAF"},
    .doc = "A HyperLogLog of a group's items, from which `hll_est_cardinality` tells how many were "
           "distinct. The precision `p` is from 4 to 16, and the same on every row; the standard "
           "error is 1.04/sqrt(2^p), which is 13% for 6 and 0.4% for 16. A row with a NULL is "
           "skipped, and a group of only those gives NULL.",
    .forms = {{"(item string[, p int = 6]) -> binary",
               .state = "struct<precision:int,marks:binary,words:binary>",
               .work_size = sizeof(counter), .step = add_item, .merge = merge, .save = save,
               .finish = finish}},
    .examples = {{"hll_est_cardinality(hyperloglog(x))", .over = "'a', 'b', NULL, 'a'",
                  .gives = "2"},
                 {"hll_est_cardinality(hyperloglog(x, 10))", .over = "'a', 'b', 'c'", .gives = "3"},
                 {"hyperloglog(x, 17)", .over = "'a'", .fails = "p must be from 4 to 16"}},
};
