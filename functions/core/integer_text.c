#include "core/digits.h"
#include "kiln.h"

#define PAIRS_FROM(tens)                                                                           \
    tens "0" tens "1" tens "2" tens "3" tens "4" tens "5" tens "6" tens "7" tens "8" tens "9"

static const char digit_pairs[] = PAIRS_FROM("0") PAIRS_FROM("1") PAIRS_FROM("2") PAIRS_FROM("3")
    PAIRS_FROM("4") PAIRS_FROM("5") PAIRS_FROM("6") PAIRS_FROM("7") PAIRS_FROM("8") PAIRS_FROM("9");

int kiln_count_digits(uint64_t integer) {
    int count = 1;
    for (; integer >= 10000; integer /= 10000)
        count += 4;
    return count + (integer >= 10) + (integer >= 100) + (integer >= 1000);
}

void kiln_put_digits(char *to, uint64_t integer, int count) {
    for (; count >= 2; count -= 2, integer /= 100)
        memcpy(to + count - 2, digit_pairs + integer % 100 * 2, 2);
    if (count == 1)
        to[0] = (char)('0' + integer % 10);
}

void kiln_write_padded(kiln_buffer *out, uint64_t integer, int width) {
    int count = kiln_count_digits(integer);
    if (count < width)
        count = width;
    char *room = kiln_room(out, (size_t)count);
    if (room == NULL)
        return;
    kiln_put_digits(room, integer, count);
    out->size += (size_t)count;
}

void kiln_write_integer(kiln_buffer *out, int64_t integer) {
    if (integer < 0)
        kiln_write_byte(out, '-');
    kiln_write_padded(out, integer < 0 ? -(uint64_t)integer : (uint64_t)integer, 0);
}

bool kiln_parse_integer(kiln_value text, int64_t *integer) {
    if (text.size == 0)
        return false;
    bool is_negative = text.bytes[0] == '-';
    size_t at = is_negative || text.bytes[0] == '+';
    if (at == text.size)
        return false;

    uint64_t magnitude = 0;
    for (; at < text.size; at++) {
        if (!kiln_is_digit(text.bytes[at]) || magnitude > INT64_MAX / 10)
            return false;
        magnitude = magnitude * 10 + (uint64_t)(text.bytes[at] - '0');
    }
    if (magnitude > (uint64_t)INT64_MAX + is_negative)
        return false;
    *integer = (int64_t)(is_negative ? -magnitude : magnitude);
    return true;
}
