#include "packager/support/hiveql.h"

#include "kiln.h"

#define WORD_CHARACTERS LETTERS DIGITS "_"

static token quoted_token(const char *start) {
    bool is_name = *start == '`';
    size_t size = 1;
    while (start[size] != '\0' && start[size] != *start)
        size += !is_name && start[size] == '\\' && start[size + 1] != '\0' ? 2 : 1;
    if (start[size] == '\0')
        return (token){TOKEN_UNCLOSED, start, size};
    return (token){is_name ? TOKEN_WORD : TOKEN_STRING, start, size + 1};
}

/* ADD JAR and DFS take bare paths, in which a slash and a star are no comment. */
static size_t bare_command_size(const token_list *earlier, const char *at) {
    if (earlier->count > 0 && !is_symbol(&earlier->items[earlier->count - 1], ';'))
        return 0;
    if (*at == '!' || strncasecmp(at, "add ", 4) == 0 || strncasecmp(at, "dfs ", 4) == 0)
        return strcspn(at, ";\r\n");
    return 0;
}

/* Of the white space, comment or bare command at `at`; 0 if there is none. */
static size_t ignored_size(const token_list *earlier, const char *at) {
    if (starts_with(at, "--"))
        return strcspn(at, "\r\n");
    const char *comment_end = starts_with(at, "/*") ? strstr(at + 2, "*/") : NULL;
    if (comment_end != NULL)
        return (size_t)(comment_end + 2 - at);
    size_t spaces = strspn(at, " \t\r\n\f");
    return spaces > 0 ? spaces : bare_command_size(earlier, at);
}

static token token_at(const char *at) {
    if (strchr("'\"`", *at) != NULL)
        return quoted_token(at);
    if (starts_with(at, "/*"))
        return (token){TOKEN_UNCLOSED, at, strlen(at)};
    size_t word_size = strspn(at, WORD_CHARACTERS);
    return word_size > 0 ? (token){TOKEN_WORD, at, word_size} : (token){TOKEN_SYMBOL, at, 1};
}

token_list hiveql_tokens(const char *text) {
    token_list tokens = {0};
    while (*text != '\0') {
        size_t size = ignored_size(&tokens, text);
        if (size == 0) {
            LIST_ADD(&tokens, token_at(text));
            size = tokens.items[tokens.count - 1].size;
        }
        text += size;
    }
    return tokens;
}

bool is_symbol(const token *candidate, char symbol) {
    return candidate->kind == TOKEN_SYMBOL && *candidate->start == symbol;
}

const char *called_name(const token_list *tokens, const token *candidate) {
    bool is_last = candidate + 1 == tokens->items + tokens->count;
    if (candidate->kind != TOKEN_WORD || is_last || !is_symbol(candidate + 1, '('))
        return NULL;
    size_t quote = *candidate->start == '`';
    return in_small_letters(copy_text(candidate->start + quote, candidate->size - 2 * quote));
}

const token *closing_parenthesis(const token *opening) {
    const token *at = opening + 1;
    while (!is_symbol(at, ')'))
        at = is_symbol(at, '(') ? closing_parenthesis(at) + 1 : at + 1;
    return at;
}

span_list listed_spans(const token *opening) {
    span_list spans = {0};
    const token *closing = closing_parenthesis(opening);
    const token *first = opening + 1;
    for (const token *at = first; first < closing; at++) {
        if (at == closing || is_symbol(at, ',')) {
            LIST_ADD(&spans, (span){first, at - 1});
            first = at + 1;
        } else if (is_symbol(at, '(')) {
            at = closing_parenthesis(at);
        }
    }
    return spans;
}

const char *span_text(span whole) {
    return copy_text(whole.first->start,
                     (size_t)(whole.last->start - whole.first->start) + whole.last->size);
}

const char *with_span_replaced(const char *text, span old, const char *replacement) {
    return formatted("%.*s%s%s", (int)(old.first->start - text), text, replacement,
                     old.last->start + old.last->size);
}

static void append_utf16_escapes(buffer *out, unsigned code) {
    enum { PLANE_SIZE = 0x10000, HIGH_SURROGATE = 0xD800, LOW_SURROGATE = 0xDC00, HALF_BITS = 10 };
    if (code >= PLANE_SIZE) {
        append_format(out, "\\u%04X", HIGH_SURROGATE + ((code - PLANE_SIZE) >> HALF_BITS));
        code = LOW_SURROGATE + code % (1U << HALF_BITS);
    }
    append_format(out, "\\u%04X", code);
}

static void append_safe_string(buffer *out, kiln_value string) {
    bool is_escaped = false;
    for (size_t at = 0; at < string.size;) {
        unsigned code = (unsigned)kiln_next_character(string, &at);
        bool is_risky = code < ' ' || code > '~' || code == ';' || code == '$' ||
                        (code == '-' && string.bytes[at] == '-');
        if (is_risky && is_escaped)
            out->size--;
        if (is_risky)
            append_utf16_escapes(out, code);
        else
            append_bytes(out, &string.bytes[at - 1], 1);
        is_escaped = code == '\\' && !is_escaped;
    }
}

const char *with_safe_strings(const char *text) {
    buffer out = {0};
    token_list tokens = hiveql_tokens(text);
    FOR_EACH(each, &tokens) {
        if (each->kind != TOKEN_STRING)
            continue;
        append_bytes(&out, text, (size_t)(each->start - text));
        append_safe_string(&out, kiln_string(each->start, each->size));
        text = each->start + each->size;
    }
    append(&out, text);
    release(tokens.items);
    return text_of(out);
}
