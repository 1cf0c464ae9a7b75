#include "library/json/span.h"

/* Moves to the selected member or element of the value that comes next. */
static bool enter(kiln_call *call, json_reader *reader, const json_selector *selector) {
    bool is_by_name = selector->kind == JSON_BY_NAME;
    if (json_read(reader).kind != (is_by_name ? JSON_OBJECT : JSON_ARRAY))
        return false;
    for (int64_t index = 0; json_has_more(reader); index++) {
        if (is_by_name ? json_is_named(json_text(call, json_read_key(reader)), selector)
                       : index == selector->index)
            return true;
        json_skip(reader, json_read(reader));
    }
    return false;
}

json_token json_find(kiln_call *call, kiln_value text, const json_path *path) {
    const json_token nothing = {.kind = JSON_FAULT};
    json_reader reader;
    json_start(&reader, text);
    for (size_t i = 0; i < path->count; i++) {
        if (!enter(call, &reader, path->segments[i].selectors))
            return nothing;
    }
    json_token span = json_read_span(&reader);
    while (reader.depth > 0 && reader.fault == NULL)
        json_skip_contents(&reader);
    return json_is_complete(&reader) ? span : nothing;
}

/* The first white space outside strings, or `end`. */
static const char *find_blank(const char *at, const char *end) {
    while (at < end && !json_is_blank(*at)) {
        if (*at++ != '"')
            continue;
        for (at = json_find_special(at, end); *at == '\\';)
            at = json_find_special(at + 2, end);
        at++;
    }
    return at;
}

kiln_value json_compact(kiln_call *call, json_token span) {
    const char *end = span.start + span.size;
    const char *blank = json_is_container(span) ? find_blank(span.start, end) : end;
    if (blank == end)
        return json_source(span);
    kiln_buffer out = json_small_buffer(call, span.size);
    for (const char *at = span.start; at < end; blank = find_blank(at, end)) {
        kiln_write(&out, at, (size_t)(blank - at));
        for (at = blank; at < end && json_is_blank(*at);)
            at++;
    }
    return kiln_buffer_string(&out);
}

kiln_value json_type_word(json_kind kind) {
    static const char *const words[] = {
        [JSON_FAULT] = "",      [JSON_NULL] = "null",       [JSON_FALSE] = "false",
        [JSON_TRUE] = "true",   [JSON_INTEGER] = "integer", [JSON_REAL] = "real",
        [JSON_STRING] = "text", [JSON_ARRAY] = "array",     [JSON_OBJECT] = "object"};
    return kiln_c_string(words[kind]);
}
