#include "library/hash/mhash3.h"

#include "library/hash/murmur3.h"

static bool is_ascii(kiln_value text) {
    uint8_t bits = 0;
    for (size_t i = 0; i < text.size; i++)
        bits |= (uint8_t)text.bytes[i];
    return bits < 0x80;
}

/* The text is written anew because Java hashes U+FFFD in place of a byte that is not UTF-8. */
static kiln_value hashed_part(kiln_call *call, kiln_value text) {
    if (is_ascii(text))
        return text;
    kiln_buffer valid = kiln_new_buffer(call);
    size_t units = 0;
    for (size_t at = 0; at < text.size;) {
        int32_t character = kiln_next_character(text, &at);
        kiln_write_character(&valid, character);
        units += character > 0xFFFF ? 2 : 1;
    }
    return kiln_slice(kiln_buffer_string(&valid), 0, units);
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
