#include "packager/snippets/script_file.h"

#define BYTE_ORDER_MARK "\xEF\xBB\xBF"

enum { MAX_SCRIPT_BYTES = 16 << 20 };

script_file read_script(const char *path) {
    buffer bytes = read_file(path, MAX_SCRIPT_BYTES);
    const char *content = text_of(bytes);
    if (strlen(content) != bytes.size)
        fail("%s is UTF-16, or is not text; save it as UTF-8", path);
    size_t mark_size = starts_with(content, BYTE_ORDER_MARK) ? strlen(BYTE_ORDER_MARK) : 0;
    return (script_file){path, content, content + mark_size};
}

place place_in(const script_file *script, const char *position) {
    place where = {script->path, 1};
    for (const char *c = script->text; c < position; c++)
        where.line += *c == '\n';
    return where;
}
