/* ASCII character classes. Those of <ctype.h> follow the locale, which the JVM sets. */
#ifndef KILN_ASCII_H
#define KILN_ASCII_H

#include "kiln/value.h"

static inline bool kiln_is_digit(char c) {
    return c >= '0' && c <= '9';
}

static inline bool kiln_is_capital(char c) {
    return c >= 'A' && c <= 'Z';
}

static inline bool kiln_is_small_letter(char c) {
    return c >= 'a' && c <= 'z';
}

static inline bool kiln_is_letter(char c) {
    return kiln_is_capital(c) || kiln_is_small_letter(c);
}

static inline bool kiln_is_space(char c) {
    return c == ' ' || (c >= '\t' && c <= '\r');
}

static inline char kiln_to_small(char c) {
    return (char)(kiln_is_capital(c) ? c - 'A' + 'a' : c);
}

static inline char kiln_to_capital(char c) {
    return (char)(kiln_is_small_letter(c) ? c - 'a' + 'A' : c);
}

/* What a hexadecimal digit is worth, or -1. */
static inline int kiln_hex_digit(char c) {
    if (kiln_is_digit(c))
        return c - '0';
    char small = kiln_to_small(c);
    return small >= 'a' && small <= 'f' ? small - 'a' + 10 : -1;
}

/* Without white space at either end. */
static inline kiln_value kiln_trim(kiln_value text) {
    while (text.size > 0 && kiln_is_space(text.bytes[text.size - 1]))
        text.size--;
    while (text.size > 0 && kiln_is_space(text.bytes[0]))
        text = kiln_slice(text, 1, SIZE_MAX);
    return text;
}

/* Whether `text` is `word` in any letter case. */
static inline bool kiln_is_word(kiln_value text, const char *word) {
    for (size_t i = 0; i < text.size; i++) {
        if (word[i] == '\0' || kiln_to_small(text.bytes[i]) != kiln_to_small(word[i]))
            return false;
    }
    return word[text.size] == '\0';
}

#endif
