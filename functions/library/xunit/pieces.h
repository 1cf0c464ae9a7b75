/*
 * Splitting as Java does it: at every separator, and without the empty pieces at the end. Text with
 * no separator, even empty text, is one piece.
 */
#ifndef KILN_XUNIT_PIECES_H
#define KILN_XUNIT_PIECES_H

#include "kiln.h"

typedef struct kiln_pieces {
    kiln_value rest;
    char separator;
    bool has_more;
} kiln_pieces;

/* The text before the first `byte`, or all of it. */
static inline kiln_value kiln_before_byte(kiln_value text, char byte) {
    const char *found = text.size > 0 ? memchr(text.bytes, byte, text.size) : NULL;
    return found == NULL ? text : kiln_string(text.bytes, (size_t)(found - text.bytes));
}

/* The text after the first `byte`, or NULL. */
static inline kiln_value kiln_after_byte(kiln_value text, char byte) {
    size_t before = kiln_before_byte(text, byte).size;
    return before == text.size ? kiln_null() : kiln_slice(text, before + 1, SIZE_MAX);
}

static inline bool kiln_has_prefix(kiln_value text, kiln_value prefix) {
    return kiln_equal(kiln_slice(text, 0, prefix.size), prefix);
}

static inline kiln_pieces kiln_pieces_of(kiln_value text, char separator) {
    kiln_value rest = text;
    while (rest.size > 0 && rest.bytes[rest.size - 1] == separator)
        rest.size--;
    return (kiln_pieces){rest, separator, .has_more = rest.size > 0 || text.size == 0};
}

static inline bool kiln_take_piece(kiln_pieces *pieces, kiln_value *piece) {
    if (!pieces->has_more)
        return false;
    *piece = kiln_before_byte(pieces->rest, pieces->separator);
    pieces->has_more = piece->size < pieces->rest.size;
    kiln_skip_bytes(&pieces->rest, piece->size + 1);
    return true;
}

#endif
