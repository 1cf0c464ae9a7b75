/* The algorithm of RFC 1321, with a vector wherever that has a word. */
#include "library/sketch/md5_lanes.h"

enum { STEPS = 64, STEPS_A_ROUND = 16 };

/* The whole part of 2^32 * |sin(step + 1)|. */
static const uint32_t sines[STEPS] = {
    0xd76aa478, 0xe8c7b756, 0x242070db, 0xc1bdceee, 0xf57c0faf, 0x4787c62a, 0xa8304613, 0xfd469501,
    0x698098d8, 0x8b44f7af, 0xffff5bb1, 0x895cd7be, 0x6b901122, 0xfd987193, 0xa679438e, 0x49b40821,
    0xf61e2562, 0xc040b340, 0x265e5a51, 0xe9b6c7aa, 0xd62f105d, 0x02441453, 0xd8a1e681, 0xe7d3fbc8,
    0x21e1cde6, 0xc33707d6, 0xf4d50d87, 0x455a14ed, 0xa9e3e905, 0xfcefa3f8, 0x676f02d9, 0x8d2a4c8a,
    0xfffa3942, 0x8771f681, 0x6d9d6122, 0xfde5380c, 0xa4beea44, 0x4bdecfa9, 0xf6bb4b60, 0xbebfbc70,
    0x289b7ec6, 0xeaa127fa, 0xd4ef3085, 0x04881d05, 0xd9d4d039, 0xe6db99e5, 0x1fa27cf8, 0xc4ac5665,
    0xf4292244, 0x432aff97, 0xab9423a7, 0xfc93a039, 0x655b59c3, 0x8f0ccc92, 0xffeff47d, 0x85845dd1,
    0x6fa87e4f, 0xfe2ce6e0, 0xa3014314, 0x4e0811a1, 0xf7537e82, 0xbd3af235, 0x2ad7d2bb, 0xeb86d391};

static const int rotations[4][4] = {
    {7, 12, 17, 22}, {5, 9, 14, 20}, {4, 11, 16, 23}, {6, 10, 15, 21}};

/* By round: the word that its first step reads, and how far on each next one is. */
static const int first_words[4] = {0, 1, 5, 0};
static const int word_strides[4] = {1, 5, 3, 7};

void kiln_start_md5_lanes(kiln_lanes *state) {
    static const uint32_t start[] = {0x67452301, 0xefcdab89, 0x98badcfe, 0x10325476};
    for (int i = 0; i < KILN_MD5_STATE_WORDS; i++)
        state[i] = (kiln_lanes){0} + start[i];
}

/* Inlined, so that each caller has it compiled for its own instructions. */
__attribute__((always_inline)) static inline void take_block(kiln_lanes *state,
                                                             const kiln_lanes *block) {
    kiln_lanes a = state[0], b = state[1], c = state[2], d = state[3];
#pragma GCC unroll 64
    for (int step = 0; step < STEPS; step++) {
        int round = step / STEPS_A_ROUND;
        int word = (first_words[round] + word_strides[round] * step) % KILN_MD5_BLOCK_WORDS;
        /* Volatile, or the compiler adds these after `b`, for which every step has to wait. */
        volatile kiln_lanes ready_early = a + block[word] + sines[step];
        kiln_lanes sum = ready_early;
        if (round == 0)
            sum += d ^ (b & (c ^ d));
        else if (round == 1)
            sum += c ^ (d & (b ^ c));
        else if (round == 2)
            sum += b ^ c ^ d;
        else
            sum += c ^ (b | ~d);
        int rotation = rotations[round][step % 4];
        a = d;
        d = c;
        c = b;
        b += sum << rotation | sum >> (32 - rotation);
    }
    state[0] += a;
    state[1] += b;
    state[2] += c;
    state[3] += d;
}

static void take_block_portably(kiln_lanes *state, const kiln_lanes *block) {
    take_block(state, block);
}

#ifdef __x86_64__
__attribute__((target("avx2"))) static void take_block_with_avx2(kiln_lanes *state,
                                                                 const kiln_lanes *block) {
    take_block(state, block);
}

__attribute__((target("avx512f"))) static void take_block_with_avx512(kiln_lanes *state,
                                                                      const kiln_lanes *block) {
    take_block(state, block);
}
#endif

kiln_md5_kernel kiln_md5_kernel_within(int most_bits) {
#ifdef __x86_64__
    if (most_bits >= 512 && __builtin_cpu_supports("avx512f"))
        return take_block_with_avx512;
    if (most_bits >= 256 && __builtin_cpu_supports("avx2"))
        return take_block_with_avx2;
#endif
    (void)most_bits;
    return take_block_portably;
}
