/*
 * The JSON reader: strict RFC 8259, in one pass, with no memory of its own and no recursion.
 *
 *     json_token value = json_read(reader);     a whole scalar, or an opening bracket
 *     while (json_has_more(reader)) {           only after an opening bracket
 *         json_token key = json_read_key(reader);               only in an object
 *         json_skip(reader, json_read(reader));
 *     }
 *
 * After a fault every read gives JSON_FAULT and nothing has more, so one check at the end is
 * enough. Bytes that are not UTF-8 pass through.
 */
#ifndef KILN_JSON_READER_H
#define KILN_JSON_READER_H

#include "core/short_bytes.h"
#include "library/json/scan.h"

#define JSON_MAX_DEPTH 2000

typedef enum json_kind {
    JSON_FAULT,
    JSON_NULL,
    JSON_FALSE,
    JSON_TRUE,
    JSON_INTEGER,
    JSON_REAL, /* written with a fraction or an exponent */
    JSON_STRING,
    JSON_ARRAY,
    JSON_OBJECT,
} json_kind;

/* A piece of the input. A string's includes its quotes. */
typedef struct json_token {
    const char *start;
    uint32_t size;
    uint8_t kind;
    bool has_escapes;
} json_token;

typedef struct json_reader {
    const char *at;
    const char *end;
    const char *start;
    const char *fault; /* the cause; a null pointer while all is well */
    size_t fault_offset;
    int depth;      /* of open arrays and objects */
    bool is_opened; /* the last thing read was an opening bracket */
    char closers[JSON_MAX_DEPTH + 1];
} json_reader;

static inline void json_start(json_reader *reader, kiln_value text) {
    reader->start = reader->at = text.size > 0 ? text.bytes : "";
    reader->end = reader->start + text.size;
    reader->fault = NULL;
    reader->depth = 0;
    reader->is_opened = false;
    reader->closers[0] = '\0';
}

/* Private: the parts of the functions below that are not worth inlining. */
json_token json_stop(json_reader *reader, const char *at, const char *cause);
json_token json_read_awkward_string(json_reader *reader, const char *special);
json_token json_read_unquoted(json_reader *reader);
void json_skip_contents(json_reader *reader);

static inline bool json_is_blank(char c) {
    return c == ' ' || c == '\n' || c == '\t' || c == '\r';
}

/* Moves past white space and gives the next byte, which is zero at the end. */
static inline char json_peek(json_reader *reader) {
    for (const char *at = reader->at; at < reader->end; reader->at = ++at) {
        char c = *at;
        if ((uint8_t)c > ' ' || !json_is_blank(c))
            return c;
    }
    return '\0';
}

static inline json_token json_take(json_reader *reader, const char *end, json_kind kind) {
    json_token token = {reader->at, (uint32_t)(end - reader->at), kind, false};
    reader->at = end;
    return token;
}

static inline json_token json_read_string(json_reader *reader) {
    const char *special = json_find_special(reader->at + 1, reader->end);
    if (special == reader->end || *special != '"')
        return json_read_awkward_string(reader, special);
    return json_take(reader, special + 1, JSON_STRING);
}

static inline json_token json_read(json_reader *reader) {
    return json_peek(reader) == '"' ? json_read_string(reader) : json_read_unquoted(reader);
}

/* Whether the innermost open array or object goes on. If not, it is now closed. */
static inline bool json_has_more(json_reader *reader) {
    char next = json_peek(reader);
    bool is_first = reader->is_opened;
    reader->is_opened = false;
    if (next == ',' && !is_first) {
        reader->at++;
        return true;
    }
    char closer = reader->closers[reader->depth];
    if (next == closer) {
        reader->at++;
        reader->depth--;
        return false;
    }
    if (!is_first)
        json_stop(reader, reader->at,
                  closer == '}' ? "expected ',' or '}'" : "expected ',' or ']'");
    return is_first;
}

static inline bool json_is_in_object(const json_reader *reader) {
    return reader->closers[reader->depth] == '}';
}

/* Reads a key and its colon. */
static inline json_token json_read_key(json_reader *reader) {
    if (json_peek(reader) != '"')
        return json_stop(reader, reader->at, "expected a key in double quotes");
    json_token key = json_read_string(reader);
    if (json_peek(reader) != ':')
        return json_stop(reader, reader->at, "expected ':'");
    reader->at++;
    return key;
}

/* In place of json_read_key: moves past a well-formed key and colon if they are next, as given. */
static inline bool json_take_label(json_reader *reader, kiln_value label) {
    json_peek(reader);
    if (reader->end - reader->at < label.size ||
        !kiln_same_bytes(reader->at, label.bytes, label.size))
        return false;
    reader->at += label.size;
    return true;
}

/* In place of json_read: moves past an integer from 1 to 18 digits long if that is next. */
static inline bool json_take_natural(json_reader *reader, int64_t *natural) {
    enum { MOST_DIGITS = 18 };
    char first = json_peek(reader);
    const char *at = reader->at;
    uint64_t sum = 0;
    for (; at < reader->end && kiln_is_digit(*at); at++)
        sum = sum * 10 + (uint64_t)(*at - '0');
    size_t count = (size_t)(at - reader->at);
    if (count == 0 || count > MOST_DIGITS || (first == '0' && count > 1) || at == reader->end ||
        *at == '.' || kiln_to_small(*at) == 'e')
        return false;
    reader->at = at;
    *natural = (int64_t)sum;
    return true;
}

static inline bool json_is_container(json_token token) {
    return token.kind >= JSON_ARRAY;
}

/* Checks and passes over what is left of the value that `token` began. */
static inline void json_skip(json_reader *reader, json_token token) {
    if (json_is_container(token))
        json_skip_contents(reader);
}

/* Whether there was no fault, and only white space is left. */
bool json_is_complete(json_reader *reader);

/* Fails the call with the place and cause of the reader's fault, if it has one. */
KILN_CHECKED kiln_status json_check(kiln_call *call, const json_reader *reader);

/* `text` as a number, if that is the whole of it; otherwise a JSON_FAULT. */
json_token json_as_number(kiln_value text);

/* The token as written. */
static inline kiln_value json_source(json_token token) {
    return kiln_string(token.start, token.size);
}

/* For one of a row's many small strings, which would waste most of an ordinary buffer. */
static inline kiln_buffer json_small_buffer(kiln_call *call, size_t capacity) {
    char *bytes = kiln_allocate(call, capacity, 1);
    return (kiln_buffer){.call = call, .bytes = bytes, .capacity = bytes == NULL ? 0 : capacity};
}

kiln_value json_unescape(kiln_call *call, json_token string);

/* A string's text, which points into the input unless it had escapes. */
static inline kiln_value json_text(kiln_call *call, json_token string) {
    if (string.kind != JSON_STRING)
        return kiln_string("", 0);
    return string.has_escapes ? json_unescape(call, string)
                              : kiln_string(string.start + 1, string.size - 2);
}

#endif
