#include "library/sketch/item_hash.h"

#include "library/sketch/md5_lanes.h"

#include <limits.h>
#include <md5.h>

enum {
    UNITS_A_BLOCK = 2 * KILN_MD5_BLOCK_WORDS,
    PADDING_UNITS = 5, /* at least: the end mark, and 64 bits of length */
    END_MARK = 0x80,
    MOST_LANE_BLOCKS = 8,
    LONGEST_IN_LANE = MOST_LANE_BLOCKS * UNITS_A_BLOCK - PADDING_UNITS,
    FEWEST_FOR_LANES = 3,
    REPLACEMENT_CHARACTER = 0xFFFD,
};

/* Java, which hashed the sketches already stored, replaces a whole unfinished sequence at once. */
static size_t malformed_size(kiln_value rest) {
    const uint8_t *bytes = (const uint8_t *)rest.bytes;
    if (rest.size < 2 || bytes[0] < 0xE0 || bytes[0] > 0xF4)
        return 1;
    uint8_t least = bytes[0] == 0xE0 ? 0xA0 : bytes[0] == 0xF0 ? 0x90 : 0x80;
    uint8_t most = bytes[0] == 0xF4 ? 0x8F : 0xBF;
    if (bytes[1] < least || bytes[1] > most)
        return 1;
    return rest.size > 2 && (bytes[2] & 0xC0) == 0x80 ? 3 : 2;
}

/* Writes the one or two units of the character at `*at`, moves past it, and says how many. */
static size_t take_character(kiln_value text, size_t *at, uint16_t *units) {
    size_t start = *at;
    int32_t character = kiln_next_character(text, at);
    if (character == REPLACEMENT_CHARACTER && *at == start + 1)
        *at = start + malformed_size(kiln_slice(text, start, SIZE_MAX));
    if (character <= UINT16_MAX) {
        units[0] = (uint16_t)character;
        return 1;
    }
    units[0] = (uint16_t)(0xD800 + ((character - 0x10000) >> 10));
    units[1] = (uint16_t)(0xDC00 + (character & 0x3FF));
    return 2;
}

/* Converts from `*at` until the text ends or `wanted` units, or one more, have been written. */
static size_t to_utf16(kiln_value text, size_t *at, uint16_t *units, size_t wanted) {
    size_t count = 0;
    size_t next = *at;
    while (next < text.size && count < wanted) {
        uint8_t byte = (uint8_t)text.bytes[next];
        if (byte < 0x80) {
            units[count++] = byte;
            next++;
        } else {
            *at = next;
            count += take_character(text, at, units + count);
            next = *at;
        }
    }
    *at = next;
    return count;
}

int64_t kiln_item_hash(kiln_value text) {
    MD5_CTX context;
    MD5Init(&context);
    uint16_t units[UNITS_A_BLOCK + 1];
    for (size_t at = 0; at < text.size;) {
        size_t count = to_utf16(text, &at, units, UNITS_A_BLOCK);
        MD5Update(&context, (const uint8_t *)units, count * sizeof *units);
    }
    MD5Pad(&context);
    return (int64_t)((uint64_t)context.state[1] << 32 | context.state[0]);
}

typedef struct batch {
    kiln_lanes words[MOST_LANE_BLOCKS * KILN_MD5_BLOCK_WORDS];
    kiln_hashed *items[KILN_LANES];
    size_t blocks[KILN_LANES];
    size_t cleared_blocks;
    size_t count;
} batch;

static size_t blocks_for(size_t units) {
    return (units + PADDING_UNITS + UNITS_A_BLOCK - 1) / UNITS_A_BLOCK;
}

/* Writes the text and its end mark. False, with nothing written, unless it is ASCII. */
static bool spread_ascii(batch *to, size_t lane, kiln_value text) {
    const uint8_t *bytes = (const uint8_t *)text.bytes;
    size_t pairs = text.size / 2;
    uint32_t last = text.size % 2 == 0 ? 0 : bytes[text.size - 1];
    uint32_t seen = last;
    for (size_t i = 0; i < pairs; i++) {
        uint32_t word = bytes[2 * i] | (uint32_t)bytes[2 * i + 1] << 16;
        to->words[i][lane] = word;
        seen |= word;
    }
    if ((seen & 0x00800080) == 0) {
        to->words[pairs][lane] = last | (uint32_t)END_MARK << (text.size % 2 * 16);
        return true;
    }
    for (size_t i = 0; i < pairs; i++)
        to->words[i][lane] = 0;
    return false;
}

/* The same for any text. Says how many units it has. */
static size_t spread_unicode(batch *to, size_t lane, kiln_value text) {
    uint16_t units[LONGEST_IN_LANE + 2];
    size_t count = to_utf16(text, &(size_t){0}, units, LONGEST_IN_LANE);
    units[count] = END_MARK;
    units[count + 1] = 0;
    for (size_t i = 0; i <= count; i += 2)
        to->words[i / 2][lane] = units[i] | (uint32_t)units[i + 1] << 16;
    return count;
}

static void add_to_batch(batch *to, kiln_hashed *item) {
    /* A string never has more units than bytes. */
    for (; to->cleared_blocks < blocks_for(item->size); to->cleared_blocks++)
        memset(&to->words[to->cleared_blocks * KILN_MD5_BLOCK_WORDS], 0,
               KILN_MD5_BLOCK_WORDS * sizeof(kiln_lanes));
    size_t lane = to->count++;
    kiln_value text = kiln_hashed_text(item);
    size_t units = spread_ascii(to, lane, text) ? text.size : spread_unicode(to, lane, text);
    to->items[lane] = item;
    to->blocks[lane] = blocks_for(units);
    to->words[to->blocks[lane] * KILN_MD5_BLOCK_WORDS - 2][lane] = (uint32_t)units * 16;
}

static void hash_batch(batch *full) {
    kiln_md5_kernel take_block = kiln_md5_kernel_within(INT_MAX);
    kiln_lanes state[KILN_MD5_STATE_WORDS];
    kiln_start_md5_lanes(state);
    for (size_t block = 0; block < full->cleared_blocks; block++) {
        take_block(state, &full->words[block * KILN_MD5_BLOCK_WORDS]);
        for (size_t lane = 0; lane < full->count; lane++) {
            if (full->blocks[lane] == block + 1)
                full->items[lane]->hash =
                    (int64_t)((uint64_t)state[1][lane] << 32 | state[0][lane]);
        }
    }
    full->count = 0;
    full->cleared_blocks = 0;
}

void kiln_hash_items(kiln_hashed *items, size_t count) {
    batch waiting;
    waiting.count = 0;
    waiting.cleared_blocks = 0;
    for (size_t i = 0; i < count; i++) {
        if (items[i].size > LONGEST_IN_LANE || waiting.count + count - i < FEWEST_FOR_LANES)
            items[i].hash = kiln_item_hash(kiln_hashed_text(&items[i]));
        else
            add_to_batch(&waiting, &items[i]);
        if (waiting.count == KILN_LANES)
            hash_batch(&waiting);
    }
    hash_batch(&waiting);
}
