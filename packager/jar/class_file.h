/* The parts of Java's class file format (JVM specification, chapter 4) that `pack` writes. */
#ifndef PACKAGER_CLASS_FILE_H
#define PACKAGER_CLASS_FILE_H

#include "packager/support/files.h"

enum {
    CONSTANT_UTF8 = 1,
    CONSTANT_INTEGER = 3,
    CONSTANT_LONG = 5,
    CONSTANT_DOUBLE = 6,
    CONSTANT_CLASS = 7,
    CONSTANT_STRING = 8,
    CONSTANT_METHOD = 10,
    CONSTANT_NAME_AND_TYPE = 12,
};

#define CLASS_MAGIC "\xca\xfe\xba\xbe"

void append_u1(buffer *out, size_t value);
void append_u2(buffer *out, size_t value);
void append_u4(buffer *out, size_t value);

/* A whole CONSTANT_UTF8 entry, of text that is already in Java's modified UTF-8. */
void append_utf8_constant(buffer *out, const char *text);

/* The class with each string of its constant pool passed through `rewrite`. */
buffer rewrite_class_strings(const file *class_file,
                             const char *(*rewrite)(const char *text, const void *context),
                             const void *context);

/* A class's constant pool as it is built. Each of these adds a constant and returns its index. */
typedef struct constant_pool {
    buffer entries;
    size_t count;
} constant_pool;

size_t utf8_constant(constant_pool *pool, const char *text);
size_t integer_constant(constant_pool *pool, size_t value);
size_t string_constant(constant_pool *pool, const char *text);
size_t class_constant(constant_pool *pool, const char *slashed_name);
size_t method_constant(constant_pool *pool, size_t owner, const char *name, const char *type);

/* A Java 8 class file. `body` is all that follows the constant pool. */
buffer finish_class(const constant_pool *pool, buffer body);

#endif
