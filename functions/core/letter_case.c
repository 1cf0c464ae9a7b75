/* Full case mapping. utf8proc maps one character to one; the rest is added here. */
#include "kiln.h"

#include <utf8proc.h>

enum {
    CAPITAL_I_WITH_DOT = 0x130,
    COMBINING_DOT = 0x307,
    CAPITAL_SIGMA = 0x3A3,
    FINAL_SIGMA = 0x3C2,
    LONGEST_FOLDING = 3,
};

static const uint64_t each_byte = UINT64_C(0x0101010101010101);

/* Copies the ASCII at `at`, switching the case of the 26 letters from `first`. Gives its end. */
static size_t write_ascii(kiln_buffer *out, kiln_value text, size_t at, char first) {
    char *to = kiln_room(out, text.size - at);
    if (to == NULL)
        return text.size;
    uint64_t word;
    for (; at + sizeof word <= text.size; at += sizeof word, to += sizeof word) {
        memcpy(&word, text.bytes + at, sizeof word);
        if ((word & each_byte * 0x80) != 0)
            break;
        uint64_t from_first = word + each_byte * (uint64_t)(0x80 - first);
        uint64_t past_last = from_first - each_byte * 26;
        word ^= (from_first & ~past_last & each_byte * 0x80) >> 2;
        memcpy(to, &word, sizeof word);
    }
    for (; at < text.size && (uint8_t)text.bytes[at] < 0x80; at++) {
        char c = text.bytes[at];
        *to++ = (char)(c >= first && c < first + 26 ? c ^ 0x20 : c);
    }
    out->size = (size_t)(to - out->bytes);
    return at;
}

/* The characters whose capital is several, such as ß, are those that fold to several. */
static void write_capital(kiln_buffer *out, int32_t character) {
    int32_t folded[LONGEST_FOLDING];
    utf8proc_ssize_t count = 1;
    if (utf8proc_category(character) != UTF8PROC_CATEGORY_LU)
        count =
            utf8proc_decompose_char(character, folded, LONGEST_FOLDING, UTF8PROC_CASEFOLD, NULL);
    if (count < 2 || count > LONGEST_FOLDING) {
        folded[0] = character;
        count = 1;
    }
    for (int i = 0; i < count; i++)
        kiln_write_character(out, utf8proc_toupper(folded[i]));
}

void kiln_write_upper(kiln_buffer *out, kiln_value text) {
    size_t at = 0;
    while ((at = write_ascii(out, text, at, 'a')) < text.size)
        write_capital(out, kiln_next_character(text, &at));
}

/* What a character is to a word, after Java's rules for finding words. */
typedef enum word_part { GAP, CASED_LETTER, OTHER_LETTER, DIGIT, ACCENT, JOINER } word_part;

static word_part word_part_of(int32_t character) {
    switch (utf8proc_category(character)) {
    case UTF8PROC_CATEGORY_LU:
    case UTF8PROC_CATEGORY_LL:
    case UTF8PROC_CATEGORY_LT:
        return CASED_LETTER;
    case UTF8PROC_CATEGORY_LM:
    case UTF8PROC_CATEGORY_LO:
    case UTF8PROC_CATEGORY_MC:
        return OTHER_LETTER;
    case UTF8PROC_CATEGORY_ND:
    case UTF8PROC_CATEGORY_NL:
    case UTF8PROC_CATEGORY_NO:
        return DIGIT;
    case UTF8PROC_CATEGORY_MN:
    case UTF8PROC_CATEGORY_ME:
    case UTF8PROC_CATEGORY_CF:
        return ACCENT;
    case UTF8PROC_CATEGORY_PC:
    case UTF8PROC_CATEGORY_PD:
        return JOINER;
    default:
        return character == '.' || character == '\'' || character == '"' ? JOINER : GAP;
    }
}

static int32_t previous_character(kiln_value text, size_t *at) {
    size_t end = *at;
    do
        *at -= 1;
    while (*at > 0 && end - *at < 4 && ((uint8_t)text.bytes[*at] & 0xC0) == 0x80);
    size_t start = *at;
    return kiln_next_character(text, &start);
}

/* Whether the word has a cased letter on one side of a sigma. A joiner must be between letters. */
static bool word_goes_on(kiln_value text, size_t at, bool forwards) {
    word_part last = CASED_LETTER;
    while (forwards ? at < text.size : at > 0) {
        word_part part =
            word_part_of(forwards ? kiln_next_character(text, &at) : previous_character(text, &at));
        if (part == CASED_LETTER)
            return true;
        if (part == ACCENT)
            continue;
        if (part == GAP || (part == JOINER && (last == JOINER || last == DIGIT)) ||
            (part == DIGIT && last == JOINER))
            return false;
        last = part;
    }
    return false;
}

void kiln_write_lower(kiln_buffer *out, kiln_value text) {
    size_t at = 0;
    while ((at = write_ascii(out, text, at, 'A')) < text.size) {
        size_t start = at;
        int32_t character = kiln_next_character(text, &at);
        bool is_final_sigma = character == CAPITAL_SIGMA && word_goes_on(text, start, false) &&
                              !word_goes_on(text, at, true);
        kiln_write_character(out, is_final_sigma ? FINAL_SIGMA : utf8proc_tolower(character));
        if (character == CAPITAL_I_WITH_DOT)
            kiln_write_character(out, COMBINING_DOT);
    }
}
