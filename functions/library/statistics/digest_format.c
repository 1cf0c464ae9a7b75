#include "library/statistics/digest.h"

#include <endian.h>
#include <math.h>

static const char magic[] = {'K', 'T', 'D'};

enum { VERSION_AT = 3, COUNT_AT = 4, HEADER_SIZE = 8, LAYOUT_VERSION = 1 };
enum { WEIGHT_AT = 8, IS_MIXED_AT = 16, CENTROID_SIZE = 17 };

/* Above any sum of bigints, and low enough that no arithmetic on weights overflows. */
static const double greatest_weight = 0x1p128;

static double read_double(const char *at) {
    uint64_t bits = 0;
    memcpy(&bits, at, sizeof bits);
    return kiln_integer((int64_t)le64toh(bits)).real;
}

static void write_double(kiln_buffer *out, kiln_value real) {
    uint64_t bits = htole64((uint64_t)real.integer);
    kiln_write(out, &bits, sizeof bits);
}

static kiln_status check_header(kiln_call *call, kiln_value bytes) {
    if (bytes.size < HEADER_SIZE || memcmp(bytes.bytes, magic, sizeof magic) != 0)
        return kiln_fail(call, "d is not a t-digest from tdigest_agg");
    if (bytes.bytes[VERSION_AT] != LAYOUT_VERSION)
        return kiln_fail(call, "d is a t-digest of version %d, and this release reads version %d",
                         (uint8_t)bytes.bytes[VERSION_AT], LAYOUT_VERSION);
    uint32_t count = 0;
    memcpy(&count, bytes.bytes + COUNT_AT, sizeof count);
    count = le32toh(count);
    if (count == 0 || bytes.size != HEADER_SIZE + (uint64_t)count * CENTROID_SIZE)
        return kiln_fail(call, "d is a corrupt t-digest: it claims %u centroids in %u bytes", count,
                         bytes.size);
    return KILN_OK;
}

kiln_status kiln_read_digest(kiln_call *call, kiln_value bytes, kiln_list *digest) {
    KILN_TRY(check_header(call, bytes));
    KILN_TRY(
        kiln_list_reserve(call, digest, (size_t)bytes.size / CENTROID_SIZE * KILN_CENTROID_WIDTH));
    double previous = -INFINITY;
    for (size_t at = HEADER_SIZE; at < bytes.size; at += CENTROID_SIZE) {
        double mean = read_double(bytes.bytes + at);
        double weight = read_double(bytes.bytes + at + WEIGHT_AT);
        uint8_t is_mixed = (uint8_t)bytes.bytes[at + IS_MIXED_AT];
        /* Written so that NaN fails. */
        bool is_sound =
            mean >= previous && weight >= 1 && weight <= greatest_weight && is_mixed <= 1;
        if (!is_sound)
            return kiln_fail(call, "d is a corrupt t-digest: see the centroid at byte %zu", at);
        KILN_TRY(kiln_add_centroid(call, digest, mean, weight, is_mixed));
        previous = mean;
    }
    return KILN_OK;
}

kiln_value kiln_write_digest(kiln_call *call, const kiln_list *digest) {
    kiln_buffer out = kiln_new_buffer(call);
    kiln_write(&out, magic, sizeof magic);
    kiln_write_byte(&out, LAYOUT_VERSION);
    uint32_t count = htole32(digest->count / KILN_CENTROID_WIDTH);
    kiln_write(&out, &count, sizeof count);
    for (uint32_t at = 0; at < digest->count; at += KILN_CENTROID_WIDTH) {
        const kiln_value *centroid = &digest->items[at];
        write_double(&out, centroid[KILN_MEAN]);
        write_double(&out, centroid[KILN_WEIGHT]);
        kiln_write_byte(&out, (char)centroid[KILN_IS_MIXED].boolean);
    }
    return kiln_buffer_binary(&out);
}
