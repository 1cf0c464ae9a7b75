#include "library/rowkey/balanced_key.h"

#include <stdlib.h>

static uint64_t sum_of_utf16_units(kiln_value text) {
    uint64_t sum = 0;
    for (size_t at = 0; at < text.size;) {
        uint8_t byte = (uint8_t)text.bytes[at];
        if (byte < 0x80) {
            sum += byte;
            at++;
            continue;
        }
        uint32_t character = (uint32_t)kiln_next_character(text, &at);
        if (character < 0x10000)
            sum += character;
        else
            sum += 0xD800 + ((character - 0x10000) >> 10) + 0xDC00 + (character & 0x3FF);
    }
    return sum;
}

kiln_status return_balanced_key(kiln_call *call, const kiln_value *arg, int width) {
    if (arg[1].integer == 0)
        return kiln_fail(call, "regions must not be 0");
    uint64_t region = sum_of_utf16_units(arg[0]) % (uint64_t)llabs(arg[1].integer);
    while (region >> 4 * width != 0)
        width++;

    kiln_buffer out = kiln_new_buffer(call);
    for (int digit = width - 1; digit >= 0; digit--)
        kiln_write_byte(&out, "0123456789ABCDEF"[region >> 4 * digit & 0xF]);
    kiln_write_byte(&out, ':');
    kiln_write_string(&out, arg[0]);
    return kiln_return(call, kiln_buffer_string(&out));
}
