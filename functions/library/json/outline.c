#include "library/json/outline.h"

typedef struct builder {
    json_reader *reader;
    kiln_buffer memory; /* of the nodes */
    uint32_t count;
    uint32_t offset; /* in the text, had it no white space */
    uint32_t open;   /* the innermost open node, whose `after` is the next one out till it closes */
} builder;

static inline json_node *nodes_of(const builder *made) {
    return (json_node *)(void *)made->memory.bytes;
}

static inline kiln_status add_node(builder *made) {
    if (kiln_room(&made->memory, sizeof(json_node)) == NULL)
        return KILN_FAILED;
    made->memory.size += sizeof(json_node);

    json_token key = {0};
    if (json_is_in_object(made->reader)) {
        key = json_read_key(made->reader);
        made->offset += key.size + 1;
    }
    uint16_t depth = (uint16_t)made->reader->depth;
    json_token token = json_read(made->reader);
    nodes_of(made)[made->count] =
        (json_node){.start = made->offset,
                    .size = token.size,
                    .after = json_is_container(token) ? made->open : made->count + 1,
                    .key_size = key.size,
                    .depth = depth,
                    .kind = token.kind,
                    .has_escapes = token.has_escapes,
                    .key_has_escapes = key.has_escapes};
    if (json_is_container(token))
        made->open = made->count;
    made->offset += token.size;
    made->count++;
    return KILN_OK;
}

static void close_node(builder *made) {
    json_node *node = &nodes_of(made)[made->open];
    made->open = node->after;
    node->after = made->count;
    node->size = ++made->offset - node->start;
}

kiln_status json_make_outline(kiln_call *call, kiln_value text, json_outline *outline) {
    json_reader reader;
    json_start(&reader, text);
    builder made = {.reader = &reader, .memory = kiln_new_buffer(call)};
    KILN_TRY(add_node(&made));
    while (reader.depth > 0 && reader.fault == NULL) {
        uint32_t comma_size = !reader.is_opened;
        if (json_has_more(&reader)) {
            made.offset += comma_size;
            KILN_TRY(add_node(&made));
        } else {
            close_node(&made);
        }
    }
    *outline = (json_outline){0};
    if (!json_is_complete(&reader))
        return KILN_OK;
    if (made.offset < text.size) {
        text = kiln_trim(text);
        text =
            json_compact(call, (json_token){text.bytes, text.size, nodes_of(&made)->kind, false});
    }
    *outline = (json_outline){text.bytes, nodes_of(&made), made.count};
    return call->failed ? KILN_FAILED : KILN_OK;
}
