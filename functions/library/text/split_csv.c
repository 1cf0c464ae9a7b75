#include "kiln.h"

static bool is_line_break(char byte) {
    return byte == '\n' || byte == '\r';
}

static kiln_status check_separator(kiln_call *call, const kiln_value *arg) {
    kiln_value separator = arg[1];
    if (kiln_is_null(separator))
        return KILN_OK;
    if (separator.size == 0 || kiln_first_characters(separator, 1).size != separator.size ||
        separator.bytes[0] == '"' || is_line_break(separator.bytes[0]))
        return kiln_fail(call, "sep must be one character, and no quote or line break, not %s",
                         kiln_show(call, separator));
    return KILN_OK;
}

static bool has_at(kiln_value text, size_t at, kiln_value separator) {
    if (separator.size > text.size - at || text.bytes[at] != separator.bytes[0])
        return false;
    return separator.size == 1 || memcmp(text.bytes + at, separator.bytes, separator.size) == 0;
}

static kiln_value take_plain(kiln_value *rest, kiln_value separator) {
    size_t size = 0;
    while (size < rest->size && !has_at(*rest, size, separator) &&
           !is_line_break(rest->bytes[size]))
        size++;
    kiln_value field = kiln_slice(*rest, 0, size);
    kiln_skip_bytes(rest, size);
    return field;
}

/* What follows an opening quote; NULL if it is not closed. */
static kiln_value take_quoted(kiln_call *call, kiln_value *rest) {
    kiln_buffer unescaped = kiln_new_buffer(call);
    for (;;) {
        int64_t quote = kiln_find_text(*rest, kiln_c_string("\""), 0);
        if (quote < 0)
            return kiln_null();
        kiln_value piece = kiln_slice(*rest, 0, (size_t)quote);
        kiln_skip_bytes(rest, (size_t)quote + 1);
        bool is_doubled = kiln_take_byte(rest, '"');
        if (!is_doubled && unescaped.size == 0)
            return piece;
        kiln_write_string(&unescaped, piece);
        if (!is_doubled)
            return kiln_buffer_string(&unescaped);
        kiln_write_byte(&unescaped, '"');
    }
}

static kiln_status split_csv(kiln_call *call, const kiln_value *arg) {
    KILN_TRY(check_separator(call, arg));
    kiln_value rest = arg[0];
    kiln_value separator = arg[1];
    while (rest.size > 0 && is_line_break(rest.bytes[rest.size - 1]))
        rest.size--;
    kiln_list fields = {0};
    for (bool has_more = rest.size > 0; has_more; kiln_skip_bytes(&rest, separator.size)) {
        kiln_value field =
            kiln_take_byte(&rest, '"') ? take_quoted(call, &rest) : take_plain(&rest, separator);
        has_more = rest.size > 0;
        if (kiln_is_null(field) || (has_more && !has_at(rest, 0, separator)))
            return KILN_OK;
        KILN_TRY(kiln_append(call, &fields, field));
    }
    return kiln_return(call, kiln_list_value(&fields));
}

const kiln_function kiln_fn_split_csv = {
    .name = "split_csv",
    .doc = "Splits one CSV record into its fields. A field in double quotes may hold `sep`, line "
           "breaks and doubled quotes; elsewhere a quote is plain text. A line break at the end is "
           "ignored, and '' has no fields. An unclosed quote, text after a closing one, or a "
           "second record gives NULL. `sep` must be one character, and no quote or line break.",
    .forms = {{"(line string[, sep string = ',']) -> array<string>", .scalar = split_csv,
               .prepare = check_separator}},
    .examples = {{"split_csv('a,\"b,c\",')", .gives = "['a', 'b,c', '']"},
                 {"split_csv('a|b,c', '|')", .gives = "['a', 'b,c']"},
                 {"split_csv('a,\"b')", .gives = "NULL"}},
};
