#include "library/bloom/filter.h"

#include <endian.h>

enum { VERSION_MARK = -1, HEADER_SIZE = 13, OLD_HEADER_SIZE = 8 };

/* Where the fields of the header are. */
enum { PROBES_AT = 4, HASH_AT = 8, BIT_COUNT_AT = 9, OLD_BIT_COUNT_AT = 4 };

static int32_t read_int(const uint8_t *at) {
    uint32_t number;
    memcpy(&number, at, sizeof number);
    return (int32_t)be32toh(number);
}

static void write_int(uint8_t *at, uint32_t number) {
    number = htobe32(number);
    memcpy(at, &number, sizeof number);
}

const char *kiln_try_decode_bloom(kiln_call *call, kiln_value text, kiln_bloom *filter) {
    kiln_buffer decoded = kiln_new_buffer(call);
    if (!kiln_decode_base64(&decoded, text, KILN_BASE64_LENIENT) || decoded.size < OLD_HEADER_SIZE)
        return "it is too short";
    const uint8_t *bytes = (const uint8_t *)decoded.bytes;
    int32_t first = read_int(bytes);
    bool is_old = first > 0;
    size_t header_size = is_old ? OLD_HEADER_SIZE : HEADER_SIZE;
    if (!is_old && first != VERSION_MARK)
        return "its version is unknown";
    if (decoded.size < header_size)
        return "it is too short";

    int32_t probes = is_old ? first : read_int(bytes + PROBES_AT);
    int32_t bit_count = read_int(bytes + (is_old ? OLD_BIT_COUNT_AT : BIT_COUNT_AT));
    uint8_t hash = is_old ? KILN_BLOOM_JENKINS : bytes[HASH_AT];
    if (probes < 1 || bit_count < 1)
        return "it has no probes or no bits";
    if (hash > KILN_BLOOM_MURMUR)
        return "its kind of hash is unknown";
    *filter = (kiln_bloom){{(uint32_t)probes, (uint32_t)bit_count, hash}, bytes + header_size};
    return decoded.size - header_size < kiln_bloom_size(filter->shape) ? "it is too short" : NULL;
}

kiln_status kiln_fail_for_bloom(kiln_call *call, kiln_value text, const char *fault) {
    kiln_value start = kiln_slice(text, 0, 200);
    return kiln_fail(call, "%s is a corrupt Bloom filter (%s), or a name that is not loaded",
                     kiln_show(call, start), fault);
}

/* A draft has room for the header before its bits, so that encoding need not copy them. */
kiln_status kiln_draft_bloom(kiln_call *call, kiln_bloom model, kiln_bloom_draft *draft) {
    size_t size = kiln_bloom_size(model.shape);
    uint8_t *bytes = kiln_allocate(call, HEADER_SIZE + size, 1);
    if (bytes == NULL)
        return KILN_FAILED;
    *draft = (kiln_bloom_draft){model.shape, bytes + HEADER_SIZE};
    if (model.bits == NULL)
        memset(draft->bits, 0, size);
    else
        memcpy(draft->bits, model.bits, size);
    return KILN_OK;
}

kiln_value kiln_encode_bloom(kiln_call *call, kiln_bloom_draft draft) {
    uint8_t *header = draft.bits - HEADER_SIZE;
    write_int(header, (uint32_t)VERSION_MARK);
    write_int(header + PROBES_AT, draft.shape.probes);
    header[HASH_AT] = (uint8_t)draft.shape.hash;
    write_int(header + BIT_COUNT_AT, draft.shape.bit_count);
    size_t size = kiln_bloom_size(draft.shape);
    draft.bits[size - 1] &= 0xFF >> (8 * size - draft.shape.bit_count);

    kiln_buffer text = kiln_new_buffer(call);
    kiln_write_base64(&text, header, HEADER_SIZE + size);
    return kiln_buffer_string(&text);
}

void kiln_combine_bloom_bits(kiln_bloom_draft draft, const uint8_t *other, bool intersects) {
    size_t size = kiln_bloom_size(draft.shape);
    size_t at = 0;
    for (; at + sizeof(uint64_t) <= size; at += sizeof(uint64_t)) {
        uint64_t ours, theirs;
        memcpy(&ours, draft.bits + at, sizeof ours);
        memcpy(&theirs, other + at, sizeof theirs);
        ours = intersects ? ours & theirs : ours | theirs;
        memcpy(draft.bits + at, &ours, sizeof ours);
    }
    for (; at < size; at++)
        draft.bits[at] = intersects ? draft.bits[at] & other[at] : draft.bits[at] | other[at];
}
