/* Finds the bytes that a JSON string cannot hold as they are: `"`, `\` and control characters. */
#ifndef KILN_JSON_SCAN_H
#define KILN_JSON_SCAN_H

#include "kiln.h"

enum { JSON_CHUNK = 16 };

typedef uint8_t json_chunk __attribute__((vector_size(JSON_CHUNK)));
typedef uint64_t json_words __attribute__((vector_size(JSON_CHUNK)));

_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "a word's first byte must be its lowest");

static inline bool json_is_special(char c) {
    return c == '"' || c == '\\' || (uint8_t)c < ' ';
}

/* All ones in each special byte, and zeros in the others. */
static inline json_words json_mark_special(json_chunk chunk) {
    return (json_words)((chunk == '"') | (chunk == '\\') | (chunk < ' '));
}

/* The first special byte, or `end`. */
static inline const char *json_find_special(const char *at, const char *end) {
    for (; end - at >= JSON_CHUNK; at += JSON_CHUNK) {
        json_chunk chunk;
        memcpy(&chunk, at, sizeof chunk);
        json_words marks = json_mark_special(chunk);
        if (marks[0] != 0)
            return at + __builtin_ctzll(marks[0]) / 8;
        if (marks[1] != 0)
            return at + 8 + __builtin_ctzll(marks[1]) / 8;
    }
    while (at < end && !json_is_special(*at))
        at++;
    return at;
}

#endif
