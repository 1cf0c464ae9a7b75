/* An expression over rows that are written out, with its results as lines of text. */
#include "core/expression_tree.h"
#include "core/registry.h"

/* Without `over` there is one row, which has no columns. */
static kiln_status read_rows(kiln_script *script, const char *over) {
    kiln_call *call = script->expression.source.call;
    const kiln_list *names = &script->expression.source.columns;
    script->row_count = 1;
    if (over == NULL)
        return KILN_OK;

    kiln_expression rows = {.source = {call, kiln_c_string(over), "rows"}};
    KILN_TRY(kiln_parse_rows(&rows.source, names->count, &rows.root, &script->row_count));
    KILN_TRY(kiln_bind_expression(&rows));
    if (rows.root->kind != KILN_CONSTANT_NODE)
        return kiln_fail(call, "the rows must be constants");

    kiln_type *columns = kiln_allocate(call, 1, sizeof *columns);
    kiln_member *members = kiln_allocate(call, names->count + 1, sizeof *members);
    script->row = kiln_allocate(call, names->count + 1, sizeof *script->row);
    if (columns == NULL || members == NULL || script->row == NULL)
        return KILN_FAILED;
    for (uint32_t i = 0; i < names->count; i++) {
        members[i].name = names->items[i].bytes;
        members[i].type = kiln_element_type(rows.root->type->members[i].type);
    }
    *columns = (kiln_type){.kind = KILN_STRUCT, .count = names->count, .members = members};
    script->expression.columns = columns;
    script->columns = rows.root->value;
    return KILN_OK;
}

kiln_status kiln_compile_script(kiln_call *call, const char *expression, const char *over,
                                kiln_script *script) {
    *script = (kiln_script){.expression.source = {call, kiln_c_string(expression), "expression"}};
    KILN_TRY(kiln_parse_expression(&script->expression.source, &script->expression.root));
    KILN_TRY(read_rows(script, over));
    return kiln_bind_expression(&script->expression);
}

const kiln_value *kiln_script_row(kiln_script *script, size_t index) {
    for (uint32_t i = 0; i < script->columns.count; i++)
        script->row[i] = kiln_item(kiln_item(script->columns, i), (int64_t)index);
    return script->row;
}

typedef struct transcript {
    kiln_call *call;
    const kiln_type *type;
    bool is_table;
    kiln_list lines;
} transcript;

static kiln_status add_line(void *context, kiln_value result) {
    transcript *to = context;
    kiln_buffer line = kiln_new_buffer(to->call);
    if (!to->is_table)
        kiln_write_literal(&line, result, to->type);
    for (uint32_t i = 0; to->is_table && i < to->type->count; i++) {
        if (i > 0)
            kiln_write_c_string(&line, ", ");
        kiln_write_literal(&line, kiln_item(result, i), to->type->members[i].type);
    }
    if (to->call->failed)
        return KILN_FAILED;
    return kiln_append(to->call, &to->lines, kiln_buffer_string(&line));
}

kiln_status kiln_run_script(kiln_script *script, kiln_value *lines) {
    kiln_expression *expression = &script->expression;
    const kiln_node *root = expression->root;
    transcript results = {.call = expression->source.call, .type = root->type};
    results.is_table = root->kind == KILN_CALL_NODE && kiln_role_of(root->function) == KILN_TABLE;

    for (size_t i = 0; i < script->row_count; i++)
        KILN_TRY(kiln_feed_expression(expression, kiln_script_row(script, i), add_line, &results));
    KILN_TRY(kiln_finish_expression(expression, add_line, &results));
    *lines = kiln_list_value(&results.lines);
    return KILN_OK;
}

kiln_status kiln_run_expression(kiln_call *call, const char *expression, const char *over,
                                kiln_value *lines) {
    kiln_script script;
    KILN_TRY(kiln_compile_script(call, expression, over, &script));
    return kiln_run_script(&script, lines);
}
