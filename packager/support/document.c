#include "packager/support/document.h"

#include <stdlib.h>
#include <yaml.h>

enum { MAX_NESTING = 16 };

/* Events, not yaml_parser_load, so that deep nesting is refused before it has cost anything. */
typedef struct reader {
    const char *name;
    buffer content;
    yaml_parser_t parser;
    yaml_event_t event;
} reader;

static unsigned long line_at_offset(buffer content, size_t offset) {
    unsigned long line = 1;
    for (size_t i = 0; i < offset && i < content.size; i++)
        line += content.bytes[i] == '\n';
    return line;
}

/* Text pasted from a web page has them. YAML takes one for a letter, and then fails far from it. */
static void refuse_no_break_spaces(const reader *in) {
    const char *text = text_of(in->content);
    bool in_comment = false;
    for (size_t i = 0; i < in->content.size; i++) {
        in_comment = text[i] == '#' || (in_comment && text[i] != '\n');
        if (!in_comment && text[i] == '\xc2' && text[i + 1] == '\xa0')
            fail_at((place){in->name, line_at_offset(in->content, i)},
                    "this line has a no-break space (U+00A0); type a plain one");
    }
}

static _Noreturn void fail_to_parse(const reader *in) {
    const yaml_parser_t *parser = &in->parser;
    if (parser->error == YAML_MEMORY_ERROR)
        fail("out of memory");
    if (parser->error == YAML_READER_ERROR)
        fail_at((place){in->name, line_at_offset(in->content, parser->problem_offset)},
                "%s; save the file as UTF-8 text", parser->problem);
    place where = {in->name, parser->problem_mark.line + 1};
    if (parser->buffer.pointer[0] == '\t')
        fail_at(where, "YAML is indented with spaces, and this line has a tab");
    if (parser->buffer.pointer[0] == '`')
        fail_at(where, "a line or value cannot start with '`'; is this a Markdown code fence?");
    if (parser->context == NULL)
        fail_at(where, "%s", parser->problem);
    fail_at(where, "%s %s that starts on line %zu", parser->problem, parser->context,
            parser->context_mark.line + 1);
}

static yaml_event_type_t next_event(reader *in) {
    yaml_event_delete(&in->event);
    if (!yaml_parser_parse(&in->parser, &in->event))
        fail_to_parse(in);
    return in->event.type;
}

static place event_place(const reader *in) {
    return (place){in->name, in->event.start_mark.line + 1};
}

static const char *event_text(const reader *in) {
    const char *text = (const char *)in->event.data.scalar.value;
    if (strlen(text) != in->event.data.scalar.length)
        fail_at(event_place(in), "a value holds a zero byte");
    return formatted("%s", text);
}

static int compare_keys_then_lines(const void *a, const void *b) {
    const node *first = a;
    const node *second = b;
    int order = strcmp(first->key, second->key);
    return order != 0 ? order : (int)(first->where.line - second->where.line);
}

static void refuse_repeated_keys(node_list members) {
    if (members.count < 2)
        return;
    size_t size = members.count * sizeof(node);
    node *sorted = memcpy(allocate(size), members.items, size);
    qsort(sorted, members.count, sizeof(node), compare_keys_then_lines);
    for (size_t i = 1; i < members.count; i++) {
        if (same_text(sorted[i].key, sorted[i - 1].key))
            fail_at(sorted[i].where, "%s is already set on line %lu", quoted(sorted[i].key),
                    sorted[i - 1].where.line);
    }
    release(sorted);
}

static node read_node(reader *in, const char *key, int depth);

static node read_member(reader *in, int depth) {
    place where = event_place(in);
    if (in->event.type != YAML_SCALAR_EVENT)
        fail_at(where, "a key must be a single word");
    const char *key = in_small_letters(event_text(in));
    next_event(in);
    node member = read_node(in, key, depth);
    member.where = where;
    return member;
}

/* Reads the node that the current event starts. */
static node read_node(reader *in, const char *key, int depth) {
    node result = {.where = event_place(in), .key = key};
    if (depth > MAX_NESTING)
        fail_at(result.where, "values are nested more than %d deep", MAX_NESTING);
    switch (in->event.type) {
    case YAML_SCALAR_EVENT:
        result.text = event_text(in);
        /* The word `null` stays text: it names a family of functions. */
        bool is_empty = in->event.data.scalar.style == YAML_PLAIN_SCALAR_STYLE &&
                        (same_text(result.text, "") || same_text(result.text, "~"));
        result.kind = is_empty ? NODE_EMPTY : NODE_TEXT;
        return result;
    case YAML_SEQUENCE_START_EVENT:
        result.kind = NODE_LIST;
        while (next_event(in) != YAML_SEQUENCE_END_EVENT)
            LIST_ADD(&result.children, read_node(in, key, depth + 1));
        return result;
    case YAML_MAPPING_START_EVENT:
        result.kind = NODE_MAP;
        while (next_event(in) != YAML_MAPPING_END_EVENT)
            LIST_ADD(&result.children, read_member(in, depth + 1));
        refuse_repeated_keys(result.children);
        return result;
    default:
        fail_at(result.where, "YAML aliases (*name) are not supported; write the value out");
    }
}

const node *parse_document(const char *name, buffer content) {
    reader in = {.name = name, .content = content};
    if (content.size > MAX_DOCUMENT_BYTES)
        fail("%s is larger than the limit of %d bytes", name, MAX_DOCUMENT_BYTES);
    refuse_no_break_spaces(&in);
    if (!yaml_parser_initialize(&in.parser))
        fail("out of memory");
    yaml_parser_set_input_string(&in.parser, (const unsigned char *)text_of(content), content.size);

    node *root = allocate(sizeof *root);
    while (next_event(&in) != YAML_STREAM_END_EVENT) {
        if (in.event.type != YAML_DOCUMENT_START_EVENT)
            continue;
        next_event(&in);
        node document = read_node(&in, "the file", 0);
        if (document.kind == NODE_EMPTY)
            continue;
        if (document.kind != NODE_MAP)
            fail_at(document.where, "expected lines of the form 'key: value'");
        if (root->kind != NODE_EMPTY)
            fail_at(document.where, "a second YAML document starts here; remove the '---'");
        *root = document;
    }
    yaml_event_delete(&in.event);
    yaml_parser_delete(&in.parser);
    root->where = (place){name, 0};
    return root;
}

const node *find_member(const node *map, const char *key) {
    node_list members = node_members(map);
    FOR_EACH(member, &members) {
        if (same_text(member->key, key))
            return member;
    }
    return NULL;
}

const node *required_member(const node *map, const char *key) {
    const node *member = find_member(map, key);
    if (member == NULL)
        fail_at(map->where, "'%s' is missing", key);
    return member;
}

const char *node_text(const node *value) {
    if (value->kind == NODE_EMPTY)
        fail_at(value->where, "%s needs a value", quoted(value->key));
    if (value->kind != NODE_TEXT)
        fail_at(value->where, "%s takes a single value here, not a %s", quoted(value->key),
                value->kind == NODE_LIST ? "list" : "map");
    return value->text;
}

bool node_boolean(const node *value) {
    const char *word = in_small_letters(node_text(value));
    if (same_text(word, "true") || same_text(word, "yes") || same_text(word, "on"))
        return true;
    if (same_text(word, "false") || same_text(word, "no") || same_text(word, "off"))
        return false;
    fail_at(value->where, "%s must be true or false, not %s", quoted(value->key),
            quoted(value->text));
}

node_list node_members(const node *value) {
    if (value->kind != NODE_MAP && value->kind != NODE_EMPTY)
        fail_at(value->where, "%s takes a map, such as {key: value}", quoted(value->key));
    return value->children;
}

node_list node_items(const node *value) {
    if (value->kind == NODE_MAP)
        fail_at(value->where, "%s takes a list, such as [a, b]", quoted(value->key));
    node_list items = value->children;
    if (value->kind == NODE_TEXT)
        LIST_ADD(&items, *value);
    return items;
}
