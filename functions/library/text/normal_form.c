#include "library/text/normal_form.h"

enum {
    LONGEST_DECOMPOSITION = 18, /* U+FDFA's, and Unicode promises no longer one */
    HANGUL_TRAILING_BASE = 0x11A7,
};

static int combining_class(int32_t character) {
    return character < 0x300 ? 0 : utf8proc_get_property(character)->combining_class;
}

static int by_combining_class(const kiln_value *a, const kiln_value *b) {
    return combining_class((int32_t)a->integer) - combining_class((int32_t)b->integer);
}

static kiln_status sort_marks(kiln_call *call, int32_t *marks, size_t count) {
    kiln_value *records = kiln_allocate(call, count, sizeof *records);
    if (records == NULL)
        return KILN_FAILED;
    for (size_t i = 0; i < count; i++)
        records[i] = kiln_integer(marks[i]);
    KILN_TRY(kiln_sort(call, records, count, 1, by_combining_class));
    for (size_t i = 0; i < count; i++)
        marks[i] = (int32_t)records[i].integer;
    return KILN_OK;
}

static kiln_status order_marks(kiln_call *call, int32_t *characters, size_t count) {
    for (size_t start = 0, end = 0; start < count; start = ++end) {
        while (end < count && combining_class(characters[end]) != 0)
            end++;
        if (end - start > 1)
            KILN_TRY(sort_marks(call, characters + start, end - start));
    }
    return KILN_OK;
}

/* Writes an int32_t for each character. */
static void decompose(kiln_buffer *out, kiln_value text, utf8proc_option_t options) {
    for (size_t at = 0; at < text.size;) {
        int32_t *room = (int32_t *)kiln_room(out, LONGEST_DECOMPOSITION * sizeof *room);
        if (room == NULL)
            return;
        utf8proc_ssize_t count = 1;
        room[0] = kiln_next_character(text, &at);
        if (room[0] >= 0x80)
            count = utf8proc_decompose_char(room[0], room, LONGEST_DECOMPOSITION, options, NULL);
        if (count > 0 && count <= LONGEST_DECOMPOSITION)
            out->size += (size_t)count * sizeof *room;
    }
}

/* utf8proc 2.8 swallows U+11A7 after a syllable. It joins nothing, so each starts a new piece. */
static void write_composed(kiln_buffer *out, int32_t *characters, size_t count,
                           utf8proc_option_t options) {
    for (size_t start = 0, end = 0; start < count; start = end) {
        do
            end++;
        while (end < count && characters[end] != HANGUL_TRAILING_BASE);
        int32_t *piece = characters + start;
        utf8proc_ssize_t left =
            utf8proc_normalize_utf32(piece, (utf8proc_ssize_t)(end - start), options);
        for (utf8proc_ssize_t i = 0; i < left; i++) {
            if (piece[i] < 0x80)
                kiln_write_byte(out, (char)piece[i]);
            else
                kiln_write_character(out, piece[i]);
        }
    }
}

kiln_status return_normal_form(kiln_call *call, kiln_value text, utf8proc_option_t options) {
    if (kiln_is_ascii(text))
        return kiln_return(call, text);
    kiln_buffer decomposed = kiln_new_buffer(call);
    decompose(&decomposed, kiln_repair_text(call, text), options);
    int32_t *characters = (int32_t *)decomposed.bytes;
    size_t count = decomposed.size / sizeof *characters;
    KILN_TRY(order_marks(call, characters, count));
    kiln_buffer out = kiln_new_buffer(call);
    write_composed(&out, characters, count, options | UTF8PROC_STABLE);
    return kiln_return(call, kiln_buffer_string(&out));
}
