#include "library/sketch/hash_order.h"

enum { FEW = 24, MOST_BUCKET_BITS = 16 };

static void insertion_sort(kiln_hashed *items, size_t count) {
    for (size_t i = 1; i < count; i++) {
        if (items[i - 1].hash <= items[i].hash)
            continue;
        kiln_hashed item = items[i];
        size_t place = i;
        for (; place > 0 && items[place - 1].hash > item.hash; place--)
            items[place] = items[place - 1];
        items[place] = item;
    }
}

static size_t rising_prefix(const kiln_hashed *items, size_t count) {
    size_t length = count > 0;
    while (length < count && items[length - 1].hash <= items[length].hash)
        length++;
    return length;
}

static int bit_length(uint64_t positive) {
    return 64 - __builtin_clzll(positive);
}

/*
 * Hashes are spread evenly, so dealing them into as many buckets nearly sorts them. A crowded
 * bucket is dealt again; each time its range loses five bits or more, which bounds the depth.
 */
static kiln_status sort(kiln_call *call, kiln_hashed *items, size_t count, kiln_hashed *spare) {
    if (count <= FEW) {
        insertion_sort(items, count);
        return KILN_OK;
    }
    if (rising_prefix(items, count) == count)
        return KILN_OK;
    int64_t least = INT64_MAX, greatest = INT64_MIN;
    for (size_t i = 0; i < count; i++) {
        least = items[i].hash < least ? items[i].hash : least;
        greatest = items[i].hash > greatest ? items[i].hash : greatest;
    }
    uint64_t range = (uint64_t)greatest - (uint64_t)least;
    int bits = bit_length(count) < MOST_BUCKET_BITS ? bit_length(count) + 1 : MOST_BUCKET_BITS;
    int shift = bit_length(range) > bits ? bit_length(range) - bits : 0;
    size_t buckets = (range >> shift) + 1;
    uint32_t *ends = kiln_allocate_zeros(call, buckets + 1, sizeof *ends);
    if (ends == NULL)
        return KILN_FAILED;

    for (size_t i = 0; i < count; i++)
        ends[(((uint64_t)items[i].hash - (uint64_t)least) >> shift) + 1]++;
    for (size_t bucket = 1; bucket < buckets; bucket++)
        ends[bucket] += ends[bucket - 1];
    for (size_t i = 0; i < count; i++)
        spare[ends[((uint64_t)items[i].hash - (uint64_t)least) >> shift]++] = items[i];
    memcpy(items, spare, count * sizeof *items);

    for (size_t bucket = 0, start = 0; bucket < buckets; start = ends[bucket++]) {
        if (ends[bucket] - start > FEW)
            KILN_TRY(sort(call, items + start, ends[bucket] - start, spare));
    }
    insertion_sort(items, count);
    return KILN_OK;
}

/* Different strings can share a hash. The smaller stays, so that their order cannot show. */
static void absorb(kiln_hashed *kept, const kiln_hashed *twin) {
    int32_t day = twin->day > kept->day ? twin->day : kept->day;
    if (twin->bytes != kept->bytes &&
        kiln_compare(kiln_hashed_text(twin), kiln_hashed_text(kept)) < 0)
        *kept = *twin;
    kept->day = day;
}

kiln_status kiln_sort_distinct_hashes(kiln_call *call, kiln_hashed *items, size_t *count,
                                      size_t most, kiln_hashed *sorted) {
    /* What a sketch held before is in order already, so the rest is sorted and merged with it. */
    size_t total = *count;
    size_t settled = rising_prefix(items, total);
    KILN_TRY(sort(call, items + settled, total - settled, sorted));

    size_t written = 0;
    for (size_t old = 0, fresh = settled; old < settled || fresh < total;) {
        bool takes_old = fresh == total || (old < settled && items[old].hash <= items[fresh].hash);
        const kiln_hashed *next = &items[takes_old ? old++ : fresh++];
        if (written > 0 && sorted[written - 1].hash == next->hash)
            absorb(&sorted[written - 1], next);
        else if (written < most)
            sorted[written++] = *next;
        else
            break;
    }
    *count = written;
    return KILN_OK;
}
