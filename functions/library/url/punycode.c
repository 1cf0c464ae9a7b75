#include "library/url/punycode.h"

enum { LONGEST_LABEL = 63, LAST_CHARACTER = 0x10FFFF };

/* The RFC's parameters, by its names. */
enum { BASE = 36, T_MIN = 1, T_MAX = 26, SKEW = 38, DAMP = 700, FIRST_BIAS = 72, FIRST_N = 128 };

static int64_t adapt_bias(int64_t delta, int64_t count, bool is_first) {
    delta /= is_first ? DAMP : 2;
    delta += delta / count;
    int64_t bias = 0;
    for (; delta > (BASE - T_MIN) * T_MAX / 2; bias += BASE)
        delta /= BASE - T_MIN;
    return bias + (BASE - T_MIN + 1) * delta / (delta + SKEW);
}

/* A number of variable length; -1 if it is malformed. */
static int64_t take_delta(kiln_value *rest, int64_t bias) {
    int64_t delta = 0;
    int64_t weight = 1;
    for (int64_t k = BASE; rest->size > 0 && weight < INT32_MAX; k += BASE) {
        char byte = rest->bytes[0];
        if (!kiln_is_small_letter(byte) && !kiln_is_digit(byte))
            break;
        kiln_skip_bytes(rest, 1);
        int digit = kiln_is_digit(byte) ? byte - '0' + 26 : byte - 'a';
        delta += digit * weight;
        int64_t threshold = k <= bias ? T_MIN : k - bias;
        threshold = threshold < T_MAX ? threshold : T_MAX;
        if (digit < threshold)
            return delta;
        weight *= BASE - threshold;
    }
    return -1;
}

/* How many characters there are; 0 if the text is malformed. Each takes a byte of it at least. */
static int64_t decode(kiln_value rest, int32_t characters[LONGEST_LABEL]) {
    int64_t count = 0;
    const char *hyphen = memrchr(rest.bytes, '-', rest.size);
    if (hyphen != NULL) {
        for (; rest.bytes + count < hyphen; count++)
            characters[count] = (uint8_t)rest.bytes[count];
        kiln_skip_bytes(&rest, (size_t)count + 1);
    }
    if (rest.size == 0)
        return 0;
    int64_t character = FIRST_N;
    int64_t bias = FIRST_BIAS;
    for (int64_t place = 0; rest.size > 0; place++) {
        int64_t delta = take_delta(&rest, bias);
        if (delta < 0)
            return 0;
        count++;
        bias = adapt_bias(delta, count, place == 0);
        character += (place + delta) / count;
        place = (place + delta) % count;
        if (character > LAST_CHARACTER)
            return 0;
        size_t later = (size_t)(count - 1 - place);
        memmove(characters + place + 1, characters + place, later * sizeof *characters);
        characters[place] = (int32_t)character;
    }
    return count;
}

void write_unicode_label(kiln_buffer *out, kiln_value label) {
    int32_t characters[LONGEST_LABEL] = {0};
    int64_t count = 0;
    if (label.size > 4 && label.size <= LONGEST_LABEL && memcmp(label.bytes, "xn--", 4) == 0)
        count = decode(kiln_slice(label, 4, SIZE_MAX), characters);
    if (count == 0)
        kiln_write_string(out, label);
    for (int64_t i = 0; i < count; i++)
        kiln_write_character(out, characters[i]);
}
