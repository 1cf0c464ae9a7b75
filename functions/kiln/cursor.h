/* Reading text from the front. Each function removes what it read from `rest`. */
#ifndef KILN_CURSOR_H
#define KILN_CURSOR_H

#include "kiln/ascii.h"

static inline void kiln_skip_bytes(kiln_value *rest, size_t count) {
    *rest = kiln_slice(*rest, count, SIZE_MAX);
}

static inline bool kiln_take_byte(kiln_value *rest, char expected) {
    if (rest->size == 0 || rest->bytes[0] != expected)
        return false;
    rest->bytes++;
    rest->size--;
    return true;
}

/* An ASCII letter in either case. */
static inline bool kiln_take_letter(kiln_value *rest, char capital) {
    return kiln_take_byte(rest, capital) || kiln_take_byte(rest, kiln_to_small(capital));
}

/* An optional sign; true if it is a minus. */
static inline bool kiln_take_minus(kiln_value *rest) {
    return !kiln_take_byte(rest, '+') && kiln_take_byte(rest, '-');
}

/* How many digits there were, up to `most`. A number past 10^17 reads as INT64_MAX. */
static inline int kiln_take_digits(kiln_value *rest, int most, int64_t *number) {
    int count = 0;
    int64_t sum = 0;
    for (; count < most && (uint32_t)count < rest->size; count++) {
        if (!kiln_is_digit(rest->bytes[count]))
            break;
        sum = sum > INT64_MAX / 100 ? INT64_MAX : sum * 10 + (rest->bytes[count] - '0');
    }
    *number = sum;
    kiln_skip_bytes(rest, (size_t)count);
    return count;
}

/* One to `most` digits that follow a decimal point, as billionths. Later digits count for nothing.
 */
static inline bool kiln_take_fraction(kiln_value *rest, int most, int64_t *billionths) {
    int count = kiln_take_digits(rest, most < 9 ? most : 9, billionths);
    for (int place = count; place < 9; place++)
        *billionths *= 10;
    int64_t ignored = 0;
    return count + kiln_take_digits(rest, most - count, &ignored) > 0;
}

#endif
