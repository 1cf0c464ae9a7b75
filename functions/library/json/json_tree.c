#include "library/json/outline.h"

/* The latest node at some depth. */
typedef struct ancestor {
    uint32_t key_size;
    uint32_t children_seen;
} ancestor;

static bool needs_quotes(kiln_value name) {
    for (size_t i = 0; i < name.size; i++) {
        if (!kiln_is_letter(name.bytes[i]) && (i == 0 || !kiln_is_digit(name.bytes[i])))
            return true;
    }
    return name.size == 0;
}

static void write_step(kiln_buffer *out, const json_outline *outline, const json_node *node,
                       uint32_t index) {
    if (node->key_size == 0) {
        kiln_write_byte(out, '[');
        kiln_write_integer(out, index);
        kiln_write_byte(out, ']');
        return;
    }
    kiln_value quoted = json_source(json_node_key(outline, node));
    kiln_value bare = kiln_slice(quoted, 1, quoted.size - 2);
    kiln_write_byte(out, '.');
    kiln_write_string(out, needs_quotes(bare) ? quoted : bare);
}

static kiln_status json_tree(kiln_call *call, const kiln_value *arg) {
    json_outline outline;
    KILN_TRY(json_make_outline(call, arg[0], &outline));
    ancestor *ancestors = call->site;
    kiln_buffer key = kiln_new_buffer(call);
    kiln_write_byte(&key, '$');
    for (uint32_t i = 0; i < outline.count; i++) {
        const json_node *node = &outline.nodes[i];
        if (node->depth > 0) {
            ancestor *parent = &ancestors[node->depth - 1];
            key.size = parent->key_size;
            write_step(&key, &outline, node, parent->children_seen++);
        }
        ancestors[node->depth] = (ancestor){.key_size = (uint32_t)key.size};
        kiln_value value = json_unquoted(call, json_node_span(&outline, node));
        KILN_TRY(kiln_emit(
            call, (kiln_value[]){kiln_buffer_string(&key), value, json_type_word(node->kind)}));
    }
    return KILN_OK;
}

const kiln_function kiln_fn_json_tree = {
    .name = "json_tree",
    .doc = "One row for each value at any depth of a JSON text, each before those inside it. "
           "`fullkey` reads like `$.a[0].\"b c\"`: a name is quoted, as written, unless it is an "
           "ASCII letter followed by ASCII letters and digits. `value` and `type` are as in "
           "json_each. Text that fails json_valid gives no rows.",
    .forms = {{"(json string) -> table(fullkey string, value string, type string)",
               .rows = json_tree, .site_size = (JSON_MAX_DEPTH + 1) * sizeof(ancestor)}},
    .examples = {{"json_tree('{\"a\": [true]}')",
                  .gives = "'$', '{\"a\":[true]}', 'object'; '$.a', '[true]', 'array'; "
                           "'$.a[0]', 'true', 'true'"}},
};
