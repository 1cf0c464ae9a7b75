#include "tests/unit/harness/example_calls.h"

#include "core/expression_tree.h"
#include "core/registry.h"

static kiln_status ignore_result(void *context, kiln_value result) {
    (void)context, (void)result;
    return KILN_OK;
}

static kiln_status keep_row(kiln_call *call, const kiln_node *node, example_call *of) {
    kiln_value row = kiln_array(node->row, node->argc);
    KILN_TRY(kiln_copy(call, &row));
    return kiln_append(call, &of->rows, row);
}

static kiln_status observe(kiln_call *call, kiln_script *script, const kiln_node *node,
                           example_call *of) {
    kiln_expression *expression = &script->expression;
    *of = (example_call){.text = expression->source.text.bytes, .argc = node->argc};
    of->arguments = kiln_allocate(call, of->argc + 1, sizeof *of->arguments);
    if (of->arguments == NULL)
        return KILN_FAILED;
    kiln_describe_arguments(node, of->arguments);

    bool is_aggregate = kiln_role_of(node->function) == KILN_AGGREGATE;
    bool runs_last = expression->aggregates != NULL && !is_aggregate;
    for (size_t i = 0; i < script->row_count; i++) {
        KILN_TRY(kiln_feed_expression(expression, kiln_script_row(script, i), ignore_result, NULL));
        if (!runs_last)
            KILN_TRY(keep_row(call, node, of));
    }
    KILN_TRY(kiln_finish_expression(expression, ignore_result, NULL));
    return runs_last ? keep_row(call, node, of) : KILN_OK;
}

/* The first call of `function`, from the outside in. */
static const kiln_node *find_call(const kiln_node *node, const kiln_function *function) {
    const kiln_node *found = node->function == function ? node : NULL;
    for (node = node->first_argument; node != NULL && found == NULL; node = node->next_argument)
        found = find_call(node, function);
    return found;
}

kiln_status find_example_calls(kiln_call *call, const kiln_function *function,
                               example_calls *found) {
    found->count = 0;
    for (size_t i = 0; i < kiln_example_count(function); i++) {
        const kiln_example *example = &function->examples[i];
        if (example->gives == NULL)
            continue;
        kiln_script script;
        KILN_TRY(kiln_compile_script(call, example->call, example->over, &script));
        const kiln_node *node = find_call(script.expression.root, function);
        if (node != NULL && script.row_count > 0)
            KILN_TRY(observe(call, &script, node, &found->items[found->count++]));
    }
    return KILN_OK;
}

bool must_be_constant(const kiln_function *function, const example_call *of, int argument) {
    kiln_argument *changed = &of->arguments[argument];
    if (!changed->is_constant)
        return false;
    kiln_site *site = kiln_site_new();
    changed->is_constant = false;
    bool binds = site != NULL && kiln_site_bind(site, function, of->argc, of->arguments) == KILN_OK;
    changed->is_constant = true;
    kiln_site_free(site);
    return !binds;
}
