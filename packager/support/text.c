#include "packager/support/text.h"

#include "kiln.h"

#include <sha2.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

void append_bytes(buffer *out, const void *bytes, size_t size) {
    if (out->bytes == NULL || size >= out->capacity - out->size) {
        out->capacity = out->size + out->size / 2 + size + 1;
        out->bytes = reallocate(out->bytes, out->capacity);
    }
    if (size > 0)
        memcpy(out->bytes + out->size, bytes, size);
    out->size += size;
    out->bytes[out->size] = '\0';
}

void append(buffer *out, const char *text) {
    append_bytes(out, text, strlen(text));
}

static void append_arguments(buffer *out, const char *format, va_list arguments) {
    char *text;
    if (vasprintf(&text, format, arguments) < 0)
        fail("out of memory");
    append(out, text);
    free(text);
}

void append_format(buffer *out, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    append_arguments(out, format, arguments);
    va_end(arguments);
}

char *formatted(const char *format, ...) {
    buffer out = {0};
    va_list arguments;
    va_start(arguments, format);
    append_arguments(&out, format, arguments);
    va_end(arguments);
    return out.bytes;
}

const char *text_of(buffer content) {
    return content.bytes == NULL ? "" : content.bytes;
}

bool same_bytes(buffer a, buffer b) {
    return a.size == b.size && memcmp(text_of(a), text_of(b), a.size) == 0;
}

char *copy_text(const char *text, size_t size) {
    return memcpy(allocate(size + 1), text, size);
}

char *in_small_letters(const char *text) {
    char *copy = copy_text(text, strlen(text));
    for (char *c = copy; *c != '\0'; c++)
        *c = kiln_to_small(*c);
    return copy;
}

const char *replace_all(const char *text, const char *old, const char *replacement) {
    buffer out = {0};
    for (const char *found; (found = strstr(text, old)) != NULL; text = found + strlen(old)) {
        append_bytes(&out, text, (size_t)(found - text));
        append(&out, replacement);
    }
    append(&out, text);
    return out.bytes;
}

string_list split(const char *text, const char *separators) {
    string_list parts = {0};
    char *rest = copy_text(text, strlen(text));
    for (const char *part; (part = strsep(&rest, separators)) != NULL;) {
        if (*part != '\0')
            LIST_ADD(&parts, part);
    }
    return parts;
}

const char *join(const string_list *parts, const char *separator) {
    buffer out = {0};
    for (size_t i = 0; i < parts->count; i++)
        append_format(&out, "%s%s", i == 0 ? "" : separator, parts->items[i]);
    return text_of(out);
}

bool contains(const string_list *list, const char *text) {
    FOR_EACH(item, list) {
        if (same_text(*item, text))
            return true;
    }
    return false;
}

bool same_text(const char *a, const char *b) {
    return strcmp(a, b) == 0;
}

bool starts_with(const char *text, const char *prefix) {
    return strncmp(text, prefix, strlen(prefix)) == 0;
}

bool is_made_of(const char *text, const char *characters) {
    return text[strspn(text, characters)] == '\0';
}

int compare_strings(const void *a, const void *b) {
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

const char *quoted(const char *text) {
    enum { MAX_SHOWN = 200 };
    buffer out = {0};
    append(&out, "'");
    for (; *text != '\0' && out.size < MAX_SHOWN; text++) {
        if ((unsigned char)*text < ' ' || *text == '\x7f')
            append_format(&out, "\\x%02x", *text);
        else
            append_bytes(&out, text, 1);
    }
    append(&out, *text == '\0' ? "'" : "...'");
    return out.bytes;
}

const char *sha256_of(buffer content) {
    return SHA256Data((const uint8_t *)text_of(content), content.size,
                      allocate(SHA256_DIGEST_STRING_LENGTH));
}
