#include "library/hash/mhash3.h"

#include "library/hash/murmur3.h"

enum { REPLACEMENT_CHARACTER = 0xFFFD, LAST_OF_ONE_UNIT = 0xFFFF };

/* Where the ASCII that starts at `at` ends. */
static size_t skip_ascii(kiln_value text, size_t at) {
    for (uint64_t word; text.size - at >= sizeof word; at += sizeof word) {
        memcpy(&word, text.bytes + at, sizeof word);
        if ((word & UINT64_C(0x8080808080808080)) != 0)
            break;
    }
    while (at < text.size && (uint8_t)text.bytes[at] < 0x80)
        at++;
    return at;
}

/* Java hashes U+FFFD in place of a byte that is not UTF-8. */
static kiln_value mended(kiln_call *call, kiln_value text) {
    kiln_buffer valid = kiln_new_buffer(call);
    for (size_t at = 0; at < text.size;)
        kiln_write_character(&valid, kiln_next_character(text, &at));
    return kiln_buffer_string(&valid);
}

static kiln_value hashed_part(kiln_call *call, kiln_value text) {
    size_t units = text.size;
    bool needs_mending = false;
    for (size_t at = skip_ascii(text, 0); at < text.size; at = skip_ascii(text, at)) {
        size_t start = at;
        int32_t character = kiln_next_character(text, &at);
        units -= at - start - (character > LAST_OF_ONE_UNIT ? 2 : 1);
        needs_mending |= character == REPLACEMENT_CHARACTER;
    }
    return kiln_slice(needs_mending ? mended(call, text) : text, 0, units);
}

kiln_value kiln_mhash3(kiln_call *call, kiln_value text, int64_t seed) {
    return kiln_integer((int32_t)kiln_murmur3_32(hashed_part(call, text), (uint32_t)seed));
}

static kiln_status mhash3(kiln_call *call, const kiln_value *arg) {
    return kiln_return(call, kiln_mhash3(call, arg[0], arg[1].integer));
}

const kiln_function kiln_fn_mhash3 = {
    .name = "mhash3",
    .brickhouse = {"brickhouse.udf.collect.MurmurHash3UDF"},
    .doc = "The 32-bit MurmurHash3 of `s`, as Brickhouse computes it. Only the first n bytes of "
           "its UTF-8 are hashed, n being its length in UTF-16 units, so texts that are not ASCII "
           "collide if they differ only near the end. Use it to match stored hashes, and xxhash64 "
           "for new ones.",
    .forms = {{"(s text[, seed int = 1]) -> int", .scalar = mhash3}},
    .examples = {{"mhash3('')", .gives = "1364076727"},
                 {"mhash3('hello', 0)", .gives = "613153351"}},
};
