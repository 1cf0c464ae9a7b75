/* Strings and byte buffers. */
#ifndef PACKAGER_TEXT_H
#define PACKAGER_TEXT_H

#include "packager/support/memory.h"
#include "packager/support/report.h"

#include <stdbool.h>
#include <string.h>

#define SMALL_LETTERS "abcdefghijklmnopqrstuvwxyz"
#define LETTERS SMALL_LETTERS "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
#define DIGITS "0123456789"

/* Starts as {0}. Once anything has been appended, a zero byte follows the last one. */
typedef struct buffer {
    char *bytes;
    size_t size;
    size_t capacity;
} buffer;

typedef LIST_OF(const char *) string_list;

void append_bytes(buffer *out, const void *bytes, size_t size);
void append(buffer *out, const char *text);
PRINTF_LIKE(2) void append_format(buffer *out, const char *format, ...);

/* Never a null pointer. */
const char *text_of(buffer content);
bool same_bytes(buffer a, buffer b);

PRINTF_LIKE(1) char *formatted(const char *format, ...);
char *copy_text(const char *text, size_t size);
char *in_small_letters(const char *text);
const char *replace_all(const char *text, const char *old, const char *replacement);

/* The parts that are not empty. */
string_list split(const char *text, const char *separators);
const char *join(const string_list *parts, const char *separator);
bool contains(const string_list *list, const char *text);

bool same_text(const char *a, const char *b);
bool starts_with(const char *text, const char *prefix);
bool is_made_of(const char *text, const char *characters);

/* For qsort and bsearch, over strings or structs that start with one. */
int compare_strings(const void *a, const void *b);

/* In quotes, with control characters escaped and a long text cut short: fit for a message. */
const char *quoted(const char *text);

/* "; did you mean 'NAME'?" for the nearest of the names, or "" if none is near. */
const char *suggestion(const char *typed, const string_list *names);

/* In small hexadecimal digits. */
const char *sha256_of(buffer content);

#endif
