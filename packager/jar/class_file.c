#include "packager/jar/class_file.h"

#include <stdint.h>
#include <utf8proc.h>

enum { JAVA_8 = 52, POOL_COUNT_OFFSET = 8 };

void append_u1(buffer *out, size_t value) {
    append_bytes(out, &(uint8_t){(uint8_t)value}, 1);
}

void append_u2(buffer *out, size_t value) {
    append_u1(out, value >> 8);
    append_u1(out, value);
}

void append_u4(buffer *out, size_t value) {
    append_u2(out, value >> 16);
    append_u2(out, value);
}

void append_utf8_constant(buffer *out, const char *text) {
    if (strlen(text) > UINT16_MAX)
        fail("%s is too long for a Java class, which allows %d bytes", quoted(text), UINT16_MAX);
    append_u1(out, CONSTANT_UTF8);
    append_u2(out, strlen(text));
    append(out, text);
}

/* Java writes a character past U+FFFF as two surrogates of three bytes each. */
static const char *in_modified_utf8(const char *text) {
    buffer out = {0};
    for (const char *rest = text; *rest != '\0';) {
        utf8proc_int32_t code;
        utf8proc_ssize_t size = utf8proc_iterate((const uint8_t *)rest, -1, &code);
        if (size < 0)
            fail("%s is not UTF-8", quoted(text));
        if (code <= 0xffff) {
            append_bytes(&out, rest, (size_t)size);
        } else {
            uint8_t pair[6];
            utf8proc_encode_char(0xd800 + ((code - 0x10000) >> 10), pair);
            utf8proc_encode_char(0xdc00 + (code & 0x3ff), pair + 3);
            append_bytes(&out, pair, sizeof pair);
        }
        rest += size;
    }
    return text_of(out);
}

size_t utf8_constant(constant_pool *pool, const char *text) {
    append_utf8_constant(&pool->entries, in_modified_utf8(text));
    return ++pool->count;
}

size_t integer_constant(constant_pool *pool, size_t value) {
    append_u1(&pool->entries, CONSTANT_INTEGER);
    append_u4(&pool->entries, value);
    return ++pool->count;
}

static size_t named_constant(constant_pool *pool, size_t tag, const char *text) {
    size_t name = utf8_constant(pool, text);
    append_u1(&pool->entries, tag);
    append_u2(&pool->entries, name);
    return ++pool->count;
}

static size_t pair_constant(constant_pool *pool, size_t tag, size_t first, size_t second) {
    append_u1(&pool->entries, tag);
    append_u2(&pool->entries, first);
    append_u2(&pool->entries, second);
    return ++pool->count;
}

size_t string_constant(constant_pool *pool, const char *text) {
    return named_constant(pool, CONSTANT_STRING, text);
}

size_t class_constant(constant_pool *pool, const char *slashed_name) {
    return named_constant(pool, CONSTANT_CLASS, slashed_name);
}

size_t method_constant(constant_pool *pool, size_t owner, const char *name, const char *type) {
    size_t name_index = utf8_constant(pool, name);
    size_t type_index = utf8_constant(pool, type);
    size_t name_and_type = pair_constant(pool, CONSTANT_NAME_AND_TYPE, name_index, type_index);
    return pair_constant(pool, CONSTANT_METHOD, owner, name_and_type);
}

buffer finish_class(const constant_pool *pool, buffer body) {
    buffer out = {0};
    append(&out, CLASS_MAGIC);
    append_u2(&out, 0);
    append_u2(&out, JAVA_8);
    append_u2(&out, pool->count + 1);
    append_bytes(&out, pool->entries.bytes, pool->entries.size);
    append_bytes(&out, body.bytes, body.size);
    return out;
}

/* Returns the next `size` bytes, and moves `*offset` past them. */
static const uint8_t *take(const file *class_file, size_t *offset, size_t size) {
    if (size > class_file->content.size - *offset)
        fail("%s is cut short", class_file->path);
    *offset += size;
    return (const uint8_t *)class_file->content.bytes + *offset - size;
}

static size_t take_u2(const file *class_file, size_t *offset) {
    const uint8_t *bytes = take(class_file, offset, 2);
    return (size_t)bytes[0] << 8 | bytes[1];
}

/* What follows the tag of a constant that is not a string. */
static size_t constant_size(const file *class_file, uint8_t tag) {
    static const uint8_t sizes[] = {
        [3] = 4,  [4] = 4,  [5] = 8,  [6] = 8,  [7] = 2,  [8] = 2,  [9] = 4,  [10] = 4,
        [11] = 4, [12] = 4, [15] = 3, [16] = 2, [17] = 4, [18] = 4, [19] = 2, [20] = 2};
    if (tag >= COUNT_OF(sizes) || sizes[tag] == 0)
        fail("%s has a constant of the unknown kind %d", class_file->path, tag);
    return sizes[tag];
}

buffer rewrite_class_strings(const file *class_file,
                             const char *(*rewrite)(const char *text, const void *context),
                             const void *context) {
    if (!starts_with(text_of(class_file->content), CLASS_MAGIC))
        fail("%s is not a Java class", class_file->path);
    size_t offset = 0;
    buffer out = {0};
    append_bytes(&out, take(class_file, &offset, POOL_COUNT_OFFSET), POOL_COUNT_OFFSET);
    size_t count = take_u2(class_file, &offset);
    append_u2(&out, count);

    for (size_t index = 1; index < count; index++) {
        uint8_t tag = *take(class_file, &offset, 1);
        if (tag == CONSTANT_UTF8) {
            /* Modified UTF-8 has no zero bytes, so it makes a C string. */
            size_t size = take_u2(class_file, &offset);
            const char *text = copy_text((const char *)take(class_file, &offset, size), size);
            append_utf8_constant(&out, rewrite(text, context));
            continue;
        }
        size_t size = constant_size(class_file, tag);
        append_u1(&out, tag);
        append_bytes(&out, take(class_file, &offset, size), size);
        if (tag == CONSTANT_LONG || tag == CONSTANT_DOUBLE)
            index++;
    }
    append_bytes(&out, class_file->content.bytes + offset, class_file->content.size - offset);
    return out;
}
