/* The ways in which engines write rows for a script and read its rows back. */
#ifndef KILN_STREAM_FORMAT_H
#define KILN_STREAM_FORMAT_H

#include "kiln.h"

#define STREAM_FORMAT_NAMES "hive, hive-escaped, spark or serde"
#define STREAM_NULL "\\N"

/* What fixes a value that a format cannot carry. */
#define STREAM_USE_SERDE                                                                           \
    "use --format serde, with ROW FORMAT SERDE "                                                   \
    "'org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe' WITH SERDEPROPERTIES "                   \
    "('field.delim'='\\t', 'escape.delim'='\\\\', 'serialization.escape.crlf'='true') "            \
    "before USING and after AS (...)"

/* Level 0 parts columns. An array or a struct takes one more level, and a map two. */
enum { STREAM_LEVELS = 8 };

typedef enum stream_escaping {
    STREAM_NO_ESCAPING,
    STREAM_LINE_ESCAPING,  /* of tabs, line ends and backslashes, once a row is written */
    STREAM_VALUE_ESCAPING, /* of those and the separators, in each string */
} stream_escaping;

typedef struct stream_format {
    const char *name;
    stream_escaping escaping;
    bool sends_json;            /* for nested values, with binaries raw and not in Base64 */
    const char *line_break_fix; /* how to let tabs and line ends through */
} stream_format;

/* `name` may be a null pointer, for Hive's. The result is one if there is no such format. */
const stream_format *stream_find_format(const char *name);

static inline char stream_separator(int level) {
    return (char)(level == 0 ? '\t' : level + 1);
}

static inline bool stream_is_null(kiln_value text) {
    return text.size == 2 && text.bytes[0] == '\\' && text.bytes[1] == 'N';
}

/* How many levels of separators a value of this type needs. */
int stream_levels_of(const kiln_type *type);

/* Whether `test` holds for the kind of the type, or of anything in it. */
bool stream_type_holds(const kiln_type *type, bool (*test)(kiln_kind kind));

#endif
