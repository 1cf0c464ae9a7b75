#include "library/bloom/probes.h"

enum { POSITIONS, BITS, FIELDS };

/* The filter takes 14 MB, so the bits to set are only listed until the list would be larger. */
typedef struct builder {
    kiln_buffer positions;
    kiln_bloom_draft draft;
} builder;

static kiln_status set_bits(kiln_call *call, builder *group, kiln_value positions) {
    for (size_t at = 0; at + sizeof(uint32_t) <= positions.size; at += sizeof(uint32_t)) {
        uint32_t bit;
        memcpy(&bit, positions.bytes + at, sizeof bit);
        if (bit >= group->draft.shape.bit_count)
            return kiln_fail(call, "a partial result is corrupt");
        group->draft.bits[bit / 8] |= 1 << bit % 8;
    }
    return KILN_OK;
}

static kiln_status make_dense(kiln_call *call, builder *group) {
    if (group->draft.bits != NULL)
        return KILN_OK;
    KILN_TRY(
        kiln_draft_bloom(call, (kiln_bloom){.shape = KILN_DEFAULT_BLOOM_SHAPE}, &group->draft));
    return set_bits(call, group, kiln_buffer_binary(&group->positions));
}

static kiln_status add_positions(kiln_call *call, builder *group, kiln_value positions) {
    size_t listed = group->positions.size + positions.size;
    if (group->draft.bits == NULL && listed < kiln_bloom_size(KILN_DEFAULT_BLOOM_SHAPE)) {
        group->positions.call = call;
        kiln_write_string(&group->positions, positions);
        return KILN_OK;
    }
    KILN_TRY(make_dense(call, group));
    return set_bits(call, group, positions);
}

static kiln_status add_key(kiln_call *call, const kiln_value *arg) {
    uint32_t positions[KILN_DEFAULT_BLOOM_PROBES];
    uint32_t hash = 0;
    for (int probe = 0; probe < KILN_DEFAULT_BLOOM_PROBES; probe++)
        positions[probe] = kiln_next_probe(KILN_DEFAULT_BLOOM_SHAPE, arg[0], &hash);
    return add_positions(call, call->group.work, kiln_binary(positions, sizeof positions));
}

static kiln_status merge(kiln_call *call, const kiln_value *state) {
    builder *group = call->group.work;
    kiln_value positions = kiln_item(*state, POSITIONS);
    kiln_value bits = kiln_item(*state, BITS);
    if (kiln_is_null(bits) && positions.size % sizeof(uint32_t) == 0)
        return add_positions(call, group, positions);
    if (bits.size != kiln_bloom_size(KILN_DEFAULT_BLOOM_SHAPE))
        return kiln_fail(call, "a partial result is corrupt");
    KILN_TRY(make_dense(call, group));
    kiln_combine_bloom_bits(group->draft, (const uint8_t *)bits.bytes, false);
    return KILN_OK;
}

static kiln_status save(kiln_call *call) {
    const builder *group = call->group.work;
    kiln_value fields[FIELDS] = {0};
    if (group->draft.bits == NULL)
        fields[POSITIONS] = kiln_buffer_binary(&group->positions);
    else
        fields[BITS] = kiln_binary(group->draft.bits, kiln_bloom_size(group->draft.shape));
    kiln_value state;
    KILN_TRY(kiln_struct(call, fields, FIELDS, &state));
    return kiln_return(call, state);
}

static kiln_status finish(kiln_call *call, const kiln_value *state) {
    (void)state;
    builder *group = call->group.work;
    KILN_TRY(make_dense(call, group));
    return kiln_return(call, kiln_encode_bloom(call, group->draft));
}

const kiln_function kiln_fn_bloom = {
    .name = "bloom",
    .brickhouse = {"brickhouse.udf.bloom.BloomUDAF"},
    .doc = "A Bloom filter of a group's non-NULL keys, as text for `bloom_contains`. It is sized "
           "for ten million keys at 0.5% false positives, and is 19 MB long however few it holds. "
           "No keys give an empty filter, not NULL.",
    .forms = {{"(key text) -> string", .state = "struct<positions:binary,bits:binary>",
               .work_size = sizeof(builder), .step = add_key, .merge = merge, .save = save,
               .finish = finish}},
    .examples = {{"bloom_contains('apple', bloom(k))", .over = "'apple', NULL, 'pear'",
                  .gives = "true"}},
};
