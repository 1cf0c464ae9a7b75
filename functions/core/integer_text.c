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

/* The eight digits of a number below 10^8, a byte each, with the first in the lowest. */
static inline uint64_t eight_digits(uint64_t integer) {
    uint64_t fours = integer / 10000 | integer % 10000 << 32;
    uint64_t hundreds = fours * 10486 >> 20 & UINT64_C(0x0000007F0000007F);
    uint64_t twos = hundreds | (fours - hundreds * 100) << 16;
    uint64_t tens = twos * 103 >> 10 & UINT64_C(0x000F000F000F000F);
    return tens | (twos - tens * 10) << 8;
}

/* It stores all eight bytes, and so needs no loop whose end the processor would mispredict. */
static inline char *put_group(char *to, uint64_t integer, bool keeps_zeros) {
    uint64_t digits = eight_digits(integer);
    int dropped = keeps_zeros ? 0 : __builtin_ctzll(digits | UINT64_C(1) << 56) / 8;
    uint64_t text = (digits | UINT64_C(0x3030303030303030)) >> 8 * dropped;
    memcpy(to, &text, sizeof text);
    return to + sizeof text - dropped;
}

void kiln_write_integer(kiln_buffer *out, int64_t integer) {
    enum { GROUP = 100000000, MOST_STORED = 20 };
    char *room = kiln_room(out, MOST_STORED);
    if (room == NULL)
        return;
    *room = '-';
    char *to = room + (integer < 0);
    uint64_t magnitude = integer < 0 ? -(uint64_t)integer : (uint64_t)integer;
    if (magnitude >= GROUP) {
        uint64_t upper = magnitude / GROUP;
        if (upper >= GROUP)
            to = put_group(to, upper / GROUP, false);
        to = put_group(to, upper % GROUP, upper >= GROUP);
    }
    to = put_group(to, magnitude % GROUP, magnitude >= GROUP);
    out->size += (size_t)(to - room);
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
