#include "kiln.h"

#include <utf8proc.h>

enum { REPLACEMENT_CHARACTER = 0xFFFD, LONGEST_CHARACTER = 4 };

int32_t kiln_next_character(kiln_value text, size_t *at) {
    const uint8_t *bytes = (const uint8_t *)text.bytes + *at;
    if (bytes[0] < 0x80) {
        *at += 1;
        return bytes[0];
    }
    int32_t character;
    utf8proc_ssize_t size =
        utf8proc_iterate(bytes, (utf8proc_ssize_t)(text.size - *at), &character);
    *at += size > 0 ? (size_t)size : 1;
    return size > 0 ? character : REPLACEMENT_CHARACTER;
}

void kiln_write_character(kiln_buffer *out, int32_t character) {
    char *room = kiln_room(out, LONGEST_CHARACTER);
    if (room == NULL)
        return;
    if (!utf8proc_codepoint_valid(character))
        character = REPLACEMENT_CHARACTER;
    out->size += (size_t)utf8proc_encode_char(character, (uint8_t *)room);
}

kiln_value kiln_first_characters(kiln_value text, size_t count) {
    if (text.size <= count)
        return text;
    size_t at = 0;
    for (; count > 0 && at < text.size; count--)
        kiln_next_character(text, &at);
    return kiln_slice(text, 0, at);
}
