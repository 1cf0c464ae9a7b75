/* HiveQL as tokens: enough to tell a call from a comment or a string. */
#ifndef PACKAGER_HIVEQL_H
#define PACKAGER_HIVEQL_H

#include "packager/support/text.h"

typedef enum token_kind {
    TOKEN_WORD, /* a name, perhaps in backquotes, or a number */
    TOKEN_STRING,
    TOKEN_UNCLOSED, /* a quote or comment that runs to the end of the text */
    TOKEN_SYMBOL,
} token_kind;

typedef struct token {
    token_kind kind;
    const char *start;
    size_t size;
} token;

typedef LIST_OF(token) token_list;

/* Without white space and comments. */
token_list hiveql_tokens(const char *text);

bool is_symbol(const token *candidate, char symbol);

/* The name, in small letters, of the function that this token calls; otherwise a null pointer. */
const char *called_name(const token_list *tokens, const token *candidate);

/* Tokens from `first` to `last`. What follows is for text whose parentheses are balanced. */
typedef struct span {
    const token *first, *last;
} span;

typedef LIST_OF(span) span_list;

const token *closing_parenthesis(const token *opening);

/* What the commas inside a pair of parentheses separate. */
span_list listed_spans(const token *opening);

const char *span_text(span whole);

/* `text` is what the span's tokens came from. */
const char *with_span_replaced(const char *text, span old, const char *replacement);

/*
 * Escapes, inside strings, what a client might act on or garble before the engine sees it:
 * semicolons, variables, comment marks, and all that is not ASCII.
 */
const char *with_safe_strings(const char *text);

#endif
