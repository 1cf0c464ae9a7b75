#include "library/json/reader.h"

#define QUOTED(number) #number
#define AS_TEXT(number) QUOTED(number)

enum {
    UNICODE_ESCAPE_SIZE = 6,
    HIGH_SURROGATES = 0xD800,
    LOW_SURROGATES = 0xDC00,
    SURROGATE_MASK = 0x3FF,
};

json_token json_stop(json_reader *reader, const char *at, const char *cause) {
    if (reader->fault == NULL) {
        reader->fault = cause;
        reader->fault_offset = (size_t)(at - reader->start);
    }
    reader->at = reader->end;
    reader->is_opened = false;
    return (json_token){.start = reader->end, .kind = JSON_FAULT};
}

/* What a backslash and `letter` stand for; zero if nothing. */
static char short_escape(char letter) {
    static const char meanings[256] = {['"'] = '"',  ['\\'] = '\\', ['/'] = '/',  ['b'] = '\b',
                                       ['f'] = '\f', ['n'] = '\n',  ['r'] = '\r', ['t'] = '\t'};
    return meanings[(uint8_t)letter];
}

/* The UTF-16 unit of a \uXXXX at `at`; -1 if there is none. */
static int32_t unicode_escape(const char *at, const char *end) {
    if (end - at < UNICODE_ESCAPE_SIZE || at[0] != '\\' || at[1] != 'u')
        return -1;
    int32_t unit = 0;
    for (int i = 2; i < UNICODE_ESCAPE_SIZE; i++) {
        char digit = kiln_to_small(at[i]);
        if (!kiln_is_digit(digit) && (digit < 'a' || digit > 'f'))
            return -1;
        unit = unit * 16 + (kiln_is_digit(digit) ? digit - '0' : digit - 'a' + 10);
    }
    return unit;
}

json_token json_read_awkward_string(json_reader *reader, const char *special) {
    const char *end = reader->end;
    for (; special < end && *special == '\\'; special = json_find_special(special, end)) {
        if (end - special >= 2 && short_escape(special[1]) != '\0')
            special += 2;
        else if (unicode_escape(special, end) >= 0)
            special += UNICODE_ESCAPE_SIZE;
        else
            return json_stop(reader, special, "unknown escape");
    }
    if (special == end)
        return json_stop(reader, special, "unclosed string");
    if (*special != '"')
        return json_stop(reader, special, "unescaped control character in a string");
    json_token string = json_take(reader, special + 1, JSON_STRING);
    string.has_escapes = true;
    return string;
}

/* Undoes the \u escape at `at`, or the pair of them, and gives its end. */
static const char *unescape_character(kiln_buffer *out, const char *at, const char *end) {
    int32_t character = unicode_escape(at, end);
    at += UNICODE_ESCAPE_SIZE;
    int32_t block = character & ~SURROGATE_MASK;
    int32_t low = block == HIGH_SURROGATES ? unicode_escape(at, end) : -1;
    if ((low & ~SURROGATE_MASK) == LOW_SURROGATES) {
        character = 0x10000 + ((character & SURROGATE_MASK) << 10) + (low & SURROGATE_MASK);
        at += UNICODE_ESCAPE_SIZE;
    } else if (block == HIGH_SURROGATES || block == LOW_SURROGATES) {
        character = '?';
    }
    kiln_write_character(out, character);
    return at;
}

kiln_value json_unescape(kiln_call *call, json_token string) {
    kiln_buffer out = json_small_buffer(call, string.size);
    const char *at = string.start + 1;
    const char *end = string.start + string.size - 1;
    for (;;) {
        const char *escape = json_find_special(at, end);
        kiln_write(&out, at, (size_t)(escape - at));
        if (escape == end)
            return kiln_buffer_string(&out);
        if (escape[1] == 'u') {
            at = unescape_character(&out, escape, end);
        } else {
            kiln_write_byte(&out, short_escape(escape[1]));
            at = escape + 2;
        }
    }
}

/* Moves past a run of digits. False if there is none. */
static inline bool take_digits(const char **at, const char *end) {
    const char *start = *at;
    while (*at < end && kiln_is_digit(**at))
        ++*at;
    return *at > start;
}

/* Moves past a number, or else to its fault, which is a missing digit or one after a zero. */
static inline json_kind take_number(const char **at, const char *end) {
    json_kind kind = JSON_INTEGER;
    *at += **at == '-';
    const char *first = *at;
    if (!take_digits(at, end))
        return JSON_FAULT;
    if (*first == '0' && *at - first > 1) {
        *at = first;
        return JSON_FAULT;
    }
    if (*at < end && **at == '.') {
        ++*at;
        kind = JSON_REAL;
        if (!take_digits(at, end))
            return JSON_FAULT;
    }
    if (*at < end && (**at == 'e' || **at == 'E')) {
        ++*at;
        *at += *at < end && (**at == '+' || **at == '-');
        return take_digits(at, end) ? JSON_REAL : JSON_FAULT;
    }
    return kind;
}

json_token json_as_number(kiln_value text) {
    if (text.size == 0)
        return (json_token){.kind = JSON_FAULT};
    const char *at = text.bytes;
    const char *end = at + text.size;
    json_kind kind = take_number(&at, end);
    return (json_token){text.bytes, text.size, at == end ? kind : JSON_FAULT, false};
}

static json_token read_number(json_reader *reader) {
    const char *at = reader->at;
    json_kind kind = take_number(&at, reader->end);
    if (kind != JSON_FAULT)
        return json_take(reader, at, kind);
    bool is_padded = at < reader->end && *at == '0';
    return json_stop(reader, at, is_padded ? "leading zero in a number" : "expected a digit");
}

static inline bool is_next(const json_reader *reader, const char *text) {
    return (size_t)(reader->end - reader->at) >= strlen(text) &&
           memcmp(reader->at, text, strlen(text)) == 0;
}

static inline json_token read_word(json_reader *reader, const char *word, json_kind kind) {
    if (is_next(reader, word)) {
        const char *after = reader->at + strlen(word);
        if (after == reader->end || !(kiln_is_letter(*after) || kiln_is_digit(*after)))
            return json_take(reader, after, kind);
    }
    return json_stop(reader, reader->at, "expected a value");
}

static json_token open_container(json_reader *reader, json_kind kind, char closer) {
    if (reader->depth == JSON_MAX_DEPTH)
        return json_stop(reader, reader->at,
                         "more than " AS_TEXT(JSON_MAX_DEPTH) " levels of nesting");
    reader->closers[++reader->depth] = closer;
    reader->is_opened = true;
    return json_take(reader, reader->at + 1, kind);
}

json_token json_read_unquoted(json_reader *reader) {
    char first = json_peek(reader);
    if (kiln_is_digit(first) || first == '-')
        return read_number(reader);
    switch (first) {
    case '{':
        return open_container(reader, JSON_OBJECT, '}');
    case '[':
        return open_container(reader, JSON_ARRAY, ']');
    case 't':
        return read_word(reader, "true", JSON_TRUE);
    case 'f':
        return read_word(reader, "false", JSON_FALSE);
    case 'n':
        return read_word(reader, "null", JSON_NULL);
    default:
        return json_stop(reader, reader->at,
                         is_next(reader, "\xEF\xBB\xBF") ? "JSON has no byte-order mark"
                                                         : "expected a value");
    }
}

void json_skip_contents(json_reader *reader) {
    int depth = reader->depth;
    while (reader->depth >= depth && reader->fault == NULL) {
        if (!json_has_more(reader))
            continue;
        if (json_is_in_object(reader))
            json_read_key(reader);
        json_read(reader);
    }
}

bool json_is_complete(json_reader *reader) {
    json_peek(reader);
    return reader->fault == NULL && reader->at == reader->end;
}

kiln_status json_check(kiln_call *call, const json_reader *reader) {
    enum { CHARACTERS_SHOWN = 20 };
    if (reader->fault == NULL)
        return KILN_OK;
    const char *at = reader->start + reader->fault_offset;
    kiln_value rest = kiln_string(at, (size_t)(reader->end - at));
    if (rest.size == 0)
        return kiln_fail(call, "bad JSON at byte offset %zu, where the text ends: %s",
                         reader->fault_offset, reader->fault);
    return kiln_fail(call, "bad JSON at byte offset %zu, near %s: %s", reader->fault_offset,
                     kiln_show(call, kiln_first_characters(rest, CHARACTERS_SHOWN)), reader->fault);
}
