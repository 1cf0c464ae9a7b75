#include "library/bloom/probes.h"

enum { JENKINS_BLOCK = 12 };

static inline uint32_t rotate(uint32_t word, int bits) {
    return word << bits | word >> (32 - bits);
}

/* The little-endian word at `at`, with zeros for what lies past the key's end. */
static inline uint32_t word_at(kiln_value key, size_t at) {
    uint32_t word = 0;
    if (key.size >= sizeof word && at < key.size) {
        size_t start = at + sizeof word <= key.size ? at : key.size - sizeof word;
        memcpy(&word, key.bytes + start, sizeof word);
        return word >> 8 * (at - start);
    }
    for (size_t i = at; i < key.size; i++)
        word |= (uint32_t)(uint8_t)key.bytes[i] << 8 * (i - at);
    return word;
}

static inline void mix(uint32_t *x, uint32_t *y, uint32_t z, int bits) {
    *x = (*x - *y) ^ rotate(*y, bits);
    *y += z;
}

static inline uint32_t finish(uint32_t x, uint32_t y, int bits) {
    return (x ^ y) - rotate(y, bits);
}

/* The function `hashlittle` of Bob Jenkins's lookup3. */
static uint32_t jenkins(kiln_value key, uint32_t seed) {
    uint32_t a = 0xdeadbeef + key.size + seed, b = a, c = a;
    if (key.size == 0)
        return c;
    for (size_t at = 0;; at += JENKINS_BLOCK) {
        a += word_at(key, at);
        b += word_at(key, at + 4);
        c += word_at(key, at + 8);
        if (at + JENKINS_BLOCK >= key.size)
            break;
        mix(&a, &c, b, 4);
        mix(&b, &a, c, 6);
        mix(&c, &b, a, 8);
        mix(&a, &c, b, 16);
        mix(&b, &a, c, 19);
        mix(&c, &b, a, 4);
    }
    c = finish(c, b, 14);
    a = finish(a, c, 11);
    b = finish(b, a, 25);
    c = finish(c, b, 16);
    a = finish(a, c, 4);
    b = finish(b, a, 14);
    return finish(c, b, 24);
}

/* MurmurHash2, but for Hadoop's tail: its bytes are signed, and the last comes lowest. */
static uint32_t murmur(kiln_value key, uint32_t seed) {
    const uint32_t factor = 0x5bd1e995;
    uint32_t hash = seed ^ key.size;
    size_t left_over = key.size % sizeof(uint32_t);
    for (size_t at = 0; at < key.size - left_over; at += sizeof(uint32_t)) {
        uint32_t word = word_at(key, at) * factor;
        hash = hash * factor ^ (word ^ word >> 24) * factor;
    }
    for (size_t i = 0; i < left_over; i++)
        hash ^= (uint32_t)(int8_t)key.bytes[key.size - 1 - i] << 8 * i;
    if (left_over > 0)
        hash *= factor;
    hash = (hash ^ hash >> 13) * factor;
    return hash ^ hash >> 15;
}

uint32_t kiln_next_probe(kiln_bloom_shape shape, kiln_value key, uint32_t *hash) {
    *hash = shape.hash == KILN_BLOOM_JENKINS ? jenkins(key, *hash) : murmur(key, *hash);
    uint32_t magnitude = (int32_t)*hash < 0 ? -*hash : *hash;
    return magnitude % shape.bit_count;
}
