#include "library/hash/murmur3.h"

#include <endian.h>

static uint32_t rotate_left(uint32_t word, int bits) {
    return word << bits | word >> (32 - bits);
}

static uint32_t scramble(uint32_t block) {
    return rotate_left(block * 0xCC9E2D51, 15) * 0x1B873593;
}

uint32_t kiln_murmur3_32(kiln_value data, uint32_t seed) {
    uint32_t hash = seed;
    size_t at = 0;
    for (uint32_t block; data.size - at >= sizeof block; at += sizeof block) {
        memcpy(&block, data.bytes + at, sizeof block);
        hash = rotate_left(hash ^ scramble(le32toh(block)), 13) * 5 + 0xE6546B64;
    }
    uint32_t tail = 0;
    for (size_t end = data.size; end > at; end--)
        tail = tail << 8 | (uint8_t)data.bytes[end - 1];

    hash ^= scramble(tail) ^ data.size;
    hash = (hash ^ hash >> 16) * 0x85EBCA6B;
    hash = (hash ^ hash >> 13) * 0xC2B2AE35;
    return hash ^ hash >> 16;
}
