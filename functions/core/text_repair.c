#include "kiln.h"

#include <utf8proc.h>

bool kiln_is_ascii(kiln_value text) {
    uint64_t bits = 0;
    size_t at = 0;
    for (; at + sizeof bits <= text.size; at += sizeof bits) {
        uint64_t word;
        memcpy(&word, text.bytes + at, sizeof word);
        bits |= word;
    }
    for (; at < text.size; at++)
        bits |= (uint8_t)text.bytes[at];
    return (bits & UINT64_C(0x8080808080808080)) == 0;
}

/* A leading byte, and those after it that could have belonged to the same character. */
static size_t broken_size(const uint8_t *bytes, size_t left) {
    uint8_t lead = bytes[0];
    if (lead < 0xE0 || lead > 0xF4 || left < 2)
        return 1;
    bool is_overlong = (lead == 0xE0 && bytes[1] < 0xA0) || (lead == 0xF0 && bytes[1] < 0x90);
    if (is_overlong || (lead == 0xF4 && bytes[1] >= 0x90))
        return 1;
    size_t size = 1;
    while (size < 3 && size < left && (bytes[size] & 0xC0) == 0x80)
        size++;
    return size;
}

kiln_value kiln_repair_text(kiln_call *call, kiln_value text) {
    if (kiln_is_ascii(text))
        return text;
    kiln_buffer out = kiln_new_buffer(call);
    size_t copied = 0;
    for (size_t at = 0; at < text.size;) {
        const uint8_t *bytes = (const uint8_t *)text.bytes + at;
        size_t left = text.size - at;
        int32_t character;
        utf8proc_ssize_t size =
            bytes[0] < 0x80 ? 1 : utf8proc_iterate(bytes, (utf8proc_ssize_t)left, &character);
        if (size > 0) {
            at += (size_t)size;
            continue;
        }
        kiln_write(&out, text.bytes + copied, at - copied);
        kiln_write_c_string(&out, "\uFFFD");
        at += broken_size(bytes, left);
        copied = at;
    }
    if (copied == 0)
        return text;
    kiln_write(&out, text.bytes + copied, text.size - copied);
    return kiln_buffer_string(&out);
}
