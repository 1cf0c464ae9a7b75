#include "library/json/path.h"

#include "library/json/reader.h"

#define GREATEST_INDEX ((INT64_C(1) << 53) - 1)

typedef struct parser {
    kiln_call *call;
    kiln_value text;
    kiln_value rest;
    json_selector *selectors;
    size_t selector_count;
} parser;

static kiln_status refuse(const parser *in, const char *cause) {
    return kiln_fail(in->call, "bad path %s at byte offset %u: %s", kiln_show(in->call, in->text),
                     in->text.size - in->rest.size, cause);
}

static char peek(const parser *in) {
    return (char)(in->rest.size > 0 ? in->rest.bytes[0] : '\0');
}

static void skip_blanks(parser *in) {
    while (json_is_blank(peek(in)))
        kiln_skip_bytes(&in->rest, 1);
}

/* Leaves `number` alone if there is none. */
static kiln_status take_optional_integer(parser *in, int64_t *number) {
    bool is_negative = kiln_take_byte(&in->rest, '-');
    if (!is_negative && !kiln_is_digit(peek(in)))
        return KILN_OK;
    bool starts_with_zero = peek(in) == '0';
    int digits = kiln_take_digits(&in->rest, KILN_MAX_BYTES, number);
    if (digits == 0 || (starts_with_zero && (digits > 1 || is_negative)))
        return refuse(in, "expected an integer with no leading zero");
    if (*number > GREATEST_INDEX)
        return refuse(in, "an integer must be below 2^53");
    *number = is_negative ? -*number : *number;
    skip_blanks(in);
    return KILN_OK;
}

static bool take_colon(parser *in) {
    bool is_there = kiln_take_byte(&in->rest, ':');
    skip_blanks(in);
    return is_there;
}

static kiln_status take_index_or_slice(parser *in, json_selector *selector) {
    const int64_t absent = GREATEST_INDEX + 1;
    int64_t start = absent, stop = absent, step = 1;
    KILN_TRY(take_optional_integer(in, &start));
    if (!take_colon(in)) {
        *selector = (json_selector){.kind = JSON_BY_INDEX, .index = start};
        return start == absent ? refuse(in, "expected an index or a name in quotes") : KILN_OK;
    }
    KILN_TRY(take_optional_integer(in, &stop));
    if (take_colon(in))
        KILN_TRY(take_optional_integer(in, &step));
    *selector = (json_selector){.kind = JSON_BY_SLICE,
                                .start = start == absent && step > 0 ? 0 : start,
                                .stop = stop == absent && step < 0 ? -absent : stop,
                                .step = step};
    return KILN_OK;
}

typedef enum surrogate { NO_SURROGATE, HIGH_SURROGATE, LOW_SURROGATE } surrogate;

static surrogate escaped_surrogate(kiln_value rest) {
    if (!kiln_take_byte(&rest, '\\') || !kiln_take_byte(&rest, 'u') ||
        !kiln_take_letter(&rest, 'D') || rest.size == 0 || kiln_hex_digit(rest.bytes[0]) < 0x8)
        return NO_SURROGATE;
    return kiln_hex_digit(rest.bytes[0]) < 0xC ? HIGH_SURROGATE : LOW_SURROGATE;
}

/* Copies one character or escape of a name, as a JSON string would have it. */
static kiln_status copy_as_json(parser *in, char quote, kiln_buffer *out) {
    enum { ESCAPE_SIZE = 6 };
    size_t size = peek(in) == '\\' ? 2 : 1;
    surrogate half = escaped_surrogate(in->rest);
    if (half != NO_SURROGATE) {
        surrogate next = escaped_surrogate(kiln_slice(in->rest, ESCAPE_SIZE, SIZE_MAX));
        if (half != HIGH_SURROGATE || next != LOW_SURROGATE)
            return refuse(in, "half of a surrogate pair");
        size = ESCAPE_SIZE + 2;
    }
    kiln_value piece = kiln_slice(in->rest, 0, size);
    if (quote == '\'') {
        if (kiln_is_word(piece, "\\\""))
            return refuse(in, "unknown escape");
        if (kiln_is_word(piece, "\\'"))
            piece = kiln_c_string("'");
        else if (kiln_is_word(piece, "\""))
            piece = kiln_c_string("\\\"");
    }
    kiln_write_string(out, piece);
    kiln_skip_bytes(&in->rest, size);
    return KILN_OK;
}

static kiln_status take_quoted_name(parser *in, json_selector *selector) {
    char quote = peek(in);
    kiln_skip_bytes(&in->rest, 1);
    kiln_buffer string = kiln_new_buffer(in->call);
    kiln_write_byte(&string, '"');
    while (!kiln_take_byte(&in->rest, quote)) {
        if (in->rest.size == 0)
            return refuse(in, "unclosed name");
        KILN_TRY(copy_as_json(in, quote, &string));
    }
    kiln_write_byte(&string, '"');

    json_reader reader;
    json_start(&reader, kiln_buffer_string(&string));
    kiln_value name = json_text(in->call, json_read(&reader));
    *selector = (json_selector){.kind = JSON_BY_NAME, .name = name};
    return reader.fault == NULL ? KILN_OK : refuse(in, reader.fault);
}

static kiln_status take_selector(parser *in, json_selector *selector) {
    if (peek(in) == '?')
        return refuse(in, "filters are not supported");
    if (peek(in) == '"' || peek(in) == '\'')
        return take_quoted_name(in, selector);
    if (!kiln_take_byte(&in->rest, '*'))
        return take_index_or_slice(in, selector);
    *selector = (json_selector){.kind = JSON_BY_WILDCARD};
    return KILN_OK;
}

static kiln_status take_bracketed_selectors(parser *in) {
    do {
        skip_blanks(in);
        KILN_TRY(take_selector(in, &in->selectors[in->selector_count++]));
        skip_blanks(in);
    } while (kiln_take_byte(&in->rest, ','));
    return kiln_take_byte(&in->rest, ']') ? KILN_OK : refuse(in, "expected ']'");
}

static bool may_start_name(char c) {
    return kiln_is_letter(c) || c == '_' || (uint8_t)c >= 0x80;
}

static kiln_status take_dotted_selector(parser *in, json_selector *selector) {
    if (peek(in) == '*')
        return take_selector(in, selector);
    if (!may_start_name(peek(in)))
        return refuse(in, "expected a name; write an unusual one as [\"name\"]");
    const char *start = in->rest.bytes;
    while (may_start_name(peek(in)) || kiln_is_digit(peek(in)))
        kiln_skip_bytes(&in->rest, 1);
    *selector = (json_selector){.kind = JSON_BY_NAME,
                                .name = kiln_string(start, (size_t)(in->rest.bytes - start))};
    return KILN_OK;
}

static kiln_status take_segment(parser *in, json_segment *segment) {
    size_t first = in->selector_count;
    skip_blanks(in);
    bool is_dotted = kiln_take_byte(&in->rest, '.');
    bool descends = is_dotted && kiln_take_byte(&in->rest, '.');
    if ((!is_dotted || descends) && kiln_take_byte(&in->rest, '['))
        KILN_TRY(take_bracketed_selectors(in));
    else if (is_dotted)
        KILN_TRY(take_dotted_selector(in, &in->selectors[in->selector_count++]));
    else
        return refuse(in, "expected '.' or '['; write an unusual name as [\"name\"]");
    *segment = (json_segment){&in->selectors[first], in->selector_count - first, descends};
    return KILN_OK;
}

static bool is_single(json_segment segment) {
    json_selector first = segment.selectors[0];
    return segment.count == 1 && !segment.descends &&
           (first.kind == JSON_BY_NAME || (first.kind == JSON_BY_INDEX && first.index >= 0));
}

/* Each selector follows one of three characters. */
static size_t most_selectors(kiln_value text) {
    size_t count = 0;
    for (size_t i = 0; i < text.size; i++)
        count += text.bytes[i] == '.' || text.bytes[i] == '[' || text.bytes[i] == ',';
    return count;
}

static kiln_status compile(kiln_call *call, kiln_value text, bool must_be_single, void **compiled) {
    size_t room = most_selectors(text) + 1;
    json_path *path = kiln_allocate(call, 1, sizeof *path);
    json_segment *segments = kiln_allocate(call, room, sizeof *segments);
    json_selector *selectors = kiln_allocate(call, room, sizeof *selectors);
    if (path == NULL || segments == NULL || selectors == NULL)
        return KILN_FAILED;
    *path = (json_path){.segments = segments};
    *compiled = path;

    parser in = {.call = call, .text = text, .rest = text, .selectors = selectors};
    if (!kiln_take_byte(&in.rest, '$'))
        return refuse(&in, "a path starts with '$'");
    for (; in.rest.size > 0; path->count++) {
        KILN_TRY(take_segment(&in, &segments[path->count]));
        if (must_be_single && !is_single(segments[path->count]))
            return refuse(&in, "only json_extract_all takes '*', '..', slices, lists and "
                               "negative indexes");
    }
    if (!must_be_single && in.selector_count > JSON_MAX_SELECTORS)
        return kiln_fail(call, "path may have at most %d selectors", JSON_MAX_SELECTORS);
    return KILN_OK;
}

kiln_status json_compile_path(kiln_call *call, kiln_value text, void **compiled) {
    return compile(call, text, false, compiled);
}

kiln_status json_compile_single_path(kiln_call *call, kiln_value text, void **compiled) {
    return compile(call, text, true, compiled);
}
