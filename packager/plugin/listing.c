/* Editing a manifest as text, since YAML's emitters drop comments. */
#include "packager/plugin/listing.h"

#include "kiln.h"
#include "packager/support/document.h"

#include <yaml.h>

/* Of a token, in bytes. */
typedef struct extent {
    yaml_token_type_t type;
    size_t start;
    size_t end;
    size_t column;
    bool is_sources;
} extent;

typedef LIST_OF(extent) extent_list;

/* libyaml counts characters, from after a byte order mark. */
static extent_list scan(buffer manifest) {
    LIST_OF(size_t) offsets = {0};
    kiln_value text = kiln_string(text_of(manifest), manifest.size);
    size_t first = starts_with(text.bytes, "\xef\xbb\xbf") ? 3 : 0;
    for (size_t at = first; at < text.size; kiln_next_character(text, &at))
        LIST_ADD(&offsets, at);
    LIST_ADD(&offsets, text.size);

    yaml_parser_t parser;
    if (!yaml_parser_initialize(&parser))
        fail("out of memory");
    yaml_parser_set_encoding(&parser, YAML_UTF8_ENCODING);
    yaml_parser_set_input_string(&parser, (const unsigned char *)text.bytes + first,
                                 text.size - first);
    extent_list tokens = {0};
    yaml_token_t token;
    while (yaml_parser_scan(&parser, &token) && token.type != YAML_NO_TOKEN) {
        bool is_sources = token.type == YAML_SCALAR_TOKEN &&
                          strcasecmp((const char *)token.data.scalar.value, "sources") == 0;
        LIST_ADD(&tokens, (extent){token.type, offsets.items[token.start_mark.index],
                                   offsets.items[token.end_mark.index], token.start_mark.column,
                                   is_sources});
        yaml_token_delete(&token);
    }
    yaml_parser_delete(&parser);
    return tokens;
}

static int depth_change(yaml_token_type_t type) {
    switch (type) {
    case YAML_BLOCK_SEQUENCE_START_TOKEN:
    case YAML_BLOCK_MAPPING_START_TOKEN:
    case YAML_FLOW_SEQUENCE_START_TOKEN:
    case YAML_FLOW_MAPPING_START_TOKEN:
        return 1;
    case YAML_BLOCK_END_TOKEN:
    case YAML_FLOW_SEQUENCE_END_TOKEN:
    case YAML_FLOW_MAPPING_END_TOKEN:
        return -1;
    default:
        return 0;
    }
}

typedef struct edit {
    size_t start;
    size_t end;
    const char *text;
} edit;

/* After the line that `token` ends on, and so after its comment. */
static edit line_after(const char *text, const extent *token, size_t column, const char *line) {
    size_t at = token->end + strcspn(text + token->end, "\r\n");
    const char *line_break = strstr(text, "\r\n") != NULL ? "\r\n" : "\n";
    return (edit){at, at, formatted("%s%*s%s", line_break, (int)column, "", line)};
}

static edit extend_list(const char *text, const extent *colon, const char *source) {
    const extent *first = colon + 1 + (colon[1].type == YAML_BLOCK_SEQUENCE_START_TOKEN);
    const extent *last = first;
    if (first->type == YAML_BLOCK_ENTRY_TOKEN) {
        while (last[1].type == YAML_BLOCK_ENTRY_TOKEN || last[1].type == YAML_SCALAR_TOKEN)
            last++;
        return line_after(text, last, first->column, formatted("- %s", source));
    }
    if (first->type == YAML_FLOW_SEQUENCE_START_TOKEN) {
        while (last[1].type != YAML_FLOW_SEQUENCE_END_TOKEN)
            last++;
        const char *separator = last->type == YAML_SCALAR_TOKEN ? ", " : last == first ? "" : " ";
        return (edit){last->end, last->end, formatted("%s%s", separator, source)};
    }
    if (first->type != YAML_SCALAR_TOKEN)
        return (edit){colon->end, colon->end, formatted(" [%s]", source)};
    const char *only = copy_text(text + first->start, first->end - first->start);
    return (edit){first->start, first->end,
                  same_text(only, "~") ? formatted("[%s]", source)
                                       : formatted("[%s, %s]", only, source)};
}

static edit find_edit(buffer manifest, const char *source) {
    const char *text = text_of(manifest);
    extent_list tokens = scan(manifest);
    const extent *root = NULL;
    const extent *last_written = NULL;
    int depth = 0;
    FOR_EACH(token, &tokens) {
        if (depth == 1 && token->type == YAML_KEY_TOKEN && token[1].is_sources)
            return extend_list(text, token + 2, source);
        if (depth > 0 && token->end > token->start)
            last_written = token;
        depth += depth_change(token->type);
        if (root == NULL && depth > 0)
            root = token;
    }
    const char *member = formatted("sources: [%s]", source);
    bool ends_line = manifest.size == 0 || text[manifest.size - 1] == '\n';
    if (root == NULL || last_written == NULL)
        return (edit){manifest.size, manifest.size,
                      formatted("%s%s\n", ends_line ? "" : "\n", member)};
    if (root->type == YAML_FLOW_MAPPING_START_TOKEN)
        return (edit){root->end, root->end, formatted("%s, ", member)};
    return line_after(text, last_written, root->column, member);
}

static size_t count_sources(const char *path, buffer manifest) {
    const node *sources = find_member(parse_document(path, manifest), "sources");
    return sources == NULL ? 0 : node_items(sources).count;
}

buffer with_source_listed(const char *path, buffer manifest, const char *source) {
    size_t before = count_sources(path, manifest);
    edit change = find_edit(manifest, source);
    buffer out = {0};
    append_bytes(&out, text_of(manifest), change.start);
    append(&out, change.text);
    append_bytes(&out, text_of(manifest) + change.end, manifest.size - change.end);
    if (count_sources(path, out) != before + 1)
        fail("cannot add %s to 'sources' in %s; add it by hand, and run this again", source, path);
    return out;
}
