#include "hosts/stream/writer.h"

#include "core/inline.h"
#include "library/json/scan.h"

#define USE_JSON "write it with to_json(...) and parse that in the query"

/* The days of 0000-01-01 and 9999-12-31. */
enum { FIRST_DAY = -719528, LAST_DAY = 2932896 };

static kiln_status refuse(const stream_writer *writer, kiln_value value, const char *fault,
                          const char *fix) {
    return kiln_fail(writer->call, "%s %s, which the format %s cannot carry; %s",
                     kiln_show(writer->call, value), fault, writer->format->name, fix);
}

/* Whether `c` would end a value that lies inside `level` levels of separators. */
static bool is_inner_separator(char c, int level) {
    return c >= stream_separator(1) && c <= level;
}

static void write_escape(kiln_buffer *out, char c) {
    kiln_write_byte(out, '\\');
    kiln_write_byte(out, c);
}

static kiln_status write_special(const stream_writer *writer, kiln_value text, char c, int level) {
    stream_escaping escaping = writer->format->escaping;
    bool breaks_line = c == '\t' || c == '\n' || c == '\r';
    if (breaks_line && escaping == STREAM_NO_ESCAPING)
        return refuse(writer, text, "holds a tab or a line end", writer->format->line_break_fix);
    /* With escaping on, Hive parts columns by the byte 1 on its own side. */
    bool separates = is_inner_separator(c, level) || (c == 1 && escaping == STREAM_LINE_ESCAPING);
    if (separates && escaping != STREAM_VALUE_ESCAPING)
        return refuse(writer, text, "holds one of Hive's separators", STREAM_USE_SERDE);

    if (c == '\n' || c == '\r')
        write_escape(writer->out, c == '\n' ? 'n' : 'r');
    else if (c == '\t' && escaping == STREAM_LINE_ESCAPING)
        write_escape(writer->out, 't');
    else if (c == '\t' || separates || (c == '\\' && escaping != STREAM_NO_ESCAPING))
        write_escape(writer->out, c);
    else
        kiln_write_byte(writer->out, c);
    return KILN_OK;
}

static kiln_status write_string(const stream_writer *writer, kiln_value text, int level) {
    if (text.size == 0)
        return KILN_OK;
    if (stream_is_null(text) && writer->format->escaping != STREAM_VALUE_ESCAPING)
        return refuse(writer, text, "is a string that looks like NULL", STREAM_USE_SERDE);
    const char *end = text.bytes + text.size;
    for (const char *at = text.bytes;;) {
        /* All that matter here are among the bytes that JSON escapes. */
        const char *special = json_find_special(at, end);
        kiln_write(writer->out, at, (size_t)(special - at));
        if (special == end)
            return KILN_OK;
        KILN_TRY(write_special(writer, text, *special, level));
        at = special + 1;
    }
}

static kiln_status write_time(const stream_writer *writer, kiln_value time) {
    int64_t day =
        time.kind == KILN_DATE ? time.integer : kiln_floor_divide(time.seconds, KILN_SECONDS_A_DAY);
    if (day < FIRST_DAY || day > LAST_DAY)
        return refuse(writer, time, "is outside the years 0 to 9999", "cast it to a string");
    kiln_write_as_text(writer->out, time);
    return KILN_OK;
}

/*
 * Copies a string of 4 to 16 bytes that needs no care. Four words that overlap cover any such size,
 * so there is no loop whose end the processor would mispredict.
 */
KILN_INLINE bool write_short_and_plain(kiln_buffer *out, kiln_value text) {
    enum { WORD = 4, WORDS = JSON_CHUNK / WORD };
    typedef uint32_t words __attribute__((vector_size(JSON_CHUNK)));
    if (text.size < WORD || text.size > JSON_CHUNK || out->capacity - out->size <= JSON_CHUNK)
        return false;
    size_t step = (size_t)text.size / 8 * WORD;
    size_t offsets[WORDS] = {0, step, text.size - WORD - step, text.size - WORD};
    char *room = out->bytes + out->size;
    uint32_t word[WORDS];
#pragma GCC unroll 4
    for (int i = 0; i < WORDS; i++) {
        memcpy(&word[i], text.bytes + offsets[i], WORD);
        memcpy(room + offsets[i], &word[i], WORD);
    }
    json_words marks = json_mark_special((json_chunk)(words){word[0], word[1], word[2], word[3]});
    if ((marks[0] | marks[1]) != 0)
        return false;
    out->size += text.size;
    return true;
}

static kiln_status write_other(const stream_writer *writer, const kiln_type *type, kiln_value value,
                               int level);

/* The commonest kinds are written inline, in the loops over elements. */
KILN_INLINE kiln_status write_at_level(const stream_writer *writer, const kiln_type *type,
                                       kiln_value value, int level) {
    if (value.kind == KILN_STRING && write_short_and_plain(writer->out, value))
        return KILN_OK;
    if (value.kind != KILN_BIGINT)
        return write_other(writer, type, value, level);
    kiln_write_integer(writer->out, value.integer);
    return KILN_OK;
}

static bool wrote_null(const kiln_buffer *out, size_t start) {
    return out->size > start && stream_is_null(kiln_string(out->bytes + start, out->size - start));
}

/*
 * A NULL that is alone in an array or a struct would stand for the whole. Engines also read as NULL
 * any text that does not parse as its type, which helps unless all text does.
 */
static kiln_status respell_null(const stream_writer *writer, const kiln_type *type,
                                kiln_value whole, size_t start) {
    kiln_kind kind = type->members[0].type->kind;
    if (kiln_kind_is_string(kind) || kind == KILN_BINARY || !kiln_kind_is_primitive(kind))
        return refuse(writer, whole, "holds only a NULL", USE_JSON);
    writer->out->size = start;
    kiln_write_c_string(writer->out, "null");
    return KILN_OK;
}

/* An array's elements or a struct's fields. */
static kiln_status write_items(const stream_writer *writer, const kiln_type *type, kiln_value whole,
                               int level) {
    size_t start = writer->out->size;
    bool is_array = type->kind == KILN_ARRAY;
    for (uint32_t i = 0; i < whole.count; i++) {
        if (i > 0)
            kiln_write_byte(writer->out, stream_separator(level));
        const kiln_type *item_type = type->members[is_array ? 0 : i].type;
        KILN_TRY(write_at_level(writer, item_type, kiln_item(whole, i), level + 1));
    }
    if (is_array && whole.count == 1 && writer->out->size == start)
        return refuse(writer, whole, "holds only an empty value", USE_JSON);
    return wrote_null(writer->out, start) ? respell_null(writer, type, whole, start) : KILN_OK;
}

static kiln_status write_map(const stream_writer *writer, const kiln_type *type, kiln_value map,
                             int level) {
    for (uint32_t i = 0; i < map.count; i++) {
        if (kiln_is_null(kiln_key_at(map, i)))
            return refuse(writer, map, "has a NULL key", "write map_key_values(...) of it");
        if (i > 0)
            kiln_write_byte(writer->out, stream_separator(level));
        KILN_TRY(write_at_level(writer, kiln_key_type(type), kiln_key_at(map, i), level + 2));
        kiln_write_byte(writer->out, stream_separator(level + 1));
        KILN_TRY(write_at_level(writer, kiln_value_type(type), kiln_value_at(map, i), level + 2));
    }
    return KILN_OK;
}

static kiln_status write_other(const stream_writer *writer, const kiln_type *type, kiln_value value,
                               int level) {
    switch (value.kind) {
    case KILN_VOID:
        kiln_write_c_string(writer->out, STREAM_NULL);
        return KILN_OK;
    case KILN_STRING:
        return write_string(writer, value, level);
    case KILN_BINARY:
        kiln_write_base64(writer->out, value.bytes, value.size);
        return KILN_OK;
    case KILN_DATE:
    case KILN_TIMESTAMP:
    case KILN_INSTANT:
        return write_time(writer, value);
    case KILN_ARRAY:
    case KILN_STRUCT:
        return write_items(writer, type, value, level);
    case KILN_MAP:
        return write_map(writer, type, value, level);
    default:
        kiln_write_as_text(writer->out, value);
        return KILN_OK;
    }
}

kiln_status stream_write_field(const stream_writer *writer, const kiln_type *type,
                               kiln_value value) {
    return write_at_level(writer, type, value, 1);
}

void stream_end_row(const stream_writer *writer, size_t start) {
    /* With escaping on, Hive takes an empty line for the end. It drops a surplus column. */
    if (writer->out->size == start && writer->format->escaping == STREAM_LINE_ESCAPING)
        kiln_write_c_string(writer->out, "\t" STREAM_NULL);
    kiln_write_byte(writer->out, '\n');
}
