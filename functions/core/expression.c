/* Binding a parsed expression to sites, and evaluating it. */
#include "core/expression_tree.h"
#include "core/registry.h"

static bool has_role(const kiln_node *node, kiln_role role) {
    return node->kind == KILN_CALL_NODE && node->role == role;
}

/* Moves the failure of a node's site to the expression's call. */
static kiln_status relay(kiln_expression *expression, const kiln_node *node, kiln_status status) {
    if (status == KILN_OK)
        return KILN_OK;
    return kiln_fail(expression->source.call, "%s", kiln_site_error(node->site));
}

static kiln_status evaluate_call(kiln_expression *expression, kiln_node *node,
                                 const kiln_value *row, kiln_value *result);

static inline kiln_status evaluate(kiln_expression *expression, kiln_node *node,
                                   const kiln_value *row, kiln_value *result) {
    if (node->kind == KILN_CALL_NODE)
        return evaluate_call(expression, node, row, result);
    *result = node->kind == KILN_COLUMN_NODE && row != NULL ? row[node->column] : node->value;
    return KILN_OK;
}

static kiln_status evaluate_arguments(kiln_expression *expression, kiln_node *node,
                                      const kiln_value *row) {
    kiln_value *value = node->row;
    for (kiln_node *each = node->first_argument; each != NULL; each = each->next_argument)
        KILN_TRY(evaluate(expression, each, row, value++));
    return KILN_OK;
}

static kiln_status evaluate_call(kiln_expression *expression, kiln_node *node,
                                 const kiln_value *row, kiln_value *result) {
    if (has_role(node, KILN_AGGREGATE))
        return relay(expression, node, kiln_log_result(node->site, &node->log, result));
    KILN_TRY(evaluate_arguments(expression, node, row));
    return relay(expression, node, kiln_site_evaluate(node->site, node->row, result));
}

static kiln_status bind_column(kiln_expression *expression, kiln_node *node) {
    const kiln_type *columns = expression->columns;
    for (uint32_t i = 0; columns != NULL && i < columns->count; i++) {
        if (kiln_is_word(node->value, columns->members[i].name)) {
            node->column = i;
            node->type = columns->members[i].type;
            return KILN_OK;
        }
    }
    return kiln_fail_at(&expression->source, node->offset,
                        "there is no column named %s; a string goes in quotes",
                        kiln_show(expression->source.call, node->value));
}

static void release_node(void *resource) {
    kiln_node *node = resource;
    kiln_log_free(&node->log);
    kiln_site_free(node->site);
}

void kiln_describe_arguments(const kiln_node *node, kiln_argument *arguments) {
    kiln_argument *argument = arguments;
    for (kiln_node *each = node->first_argument; each != NULL; each = each->next_argument) {
        bool is_constant = each->kind == KILN_CONSTANT_NODE;
        *argument++ =
            (kiln_argument){each->type, is_constant, is_constant ? each->value : kiln_null()};
    }
}

/* Binds a call whose arguments are bound. */
static kiln_status open_site(kiln_expression *expression, kiln_node *node) {
    kiln_call *call = expression->source.call;
    kiln_argument *arguments = kiln_allocate(call, node->argc + 1, sizeof *arguments);
    node->row = kiln_allocate(call, node->argc + 1, sizeof *node->row);
    if (arguments == NULL || node->row == NULL)
        return KILN_FAILED;
    kiln_describe_arguments(node, arguments);

    node->site = kiln_site_new();
    if (node->site == NULL)
        return kiln_fail(call, "out of memory");
    KILN_TRY(kiln_defer(call, release_node, node));
    if (expression->source.offer != NULL)
        kiln_site_call(node->site)->bundle = expression->source.offer->bundle;
    kiln_status status = kiln_site_bind(node->site, node->function, node->argc, arguments);
    if (status != KILN_OK && node != expression->root)
        return kiln_fail_at(&expression->source, node->offset, "%s", kiln_site_error(node->site));
    node->type = kiln_site_call(node->site)->result_type;
    return relay(expression, node, status);
}

static kiln_status bind(kiln_expression *expression, kiln_node *node, bool in_aggregate);

static kiln_status bind_call(kiln_expression *expression, kiln_node *node, bool in_aggregate) {
    const char *name = node->function->name;
    node->role = kiln_role_of(node->function);
    if (has_role(node, KILN_TABLE) && node != expression->root)
        return kiln_fail_at(&expression->source, node->offset,
                            "%s is a table function, so it cannot be an argument", name);
    if (has_role(node, KILN_AGGREGATE)) {
        if (in_aggregate)
            return kiln_fail_at(&expression->source, node->offset,
                                "%s is an aggregate, so it cannot be inside another", name);
        in_aggregate = true;
        node->next_aggregate = expression->aggregates;
        expression->aggregates = node;
    }

    bool folds = has_role(node, KILN_SCALAR) && kiln_is_deterministic(node->function);
    for (kiln_node *each = node->first_argument; each != NULL; each = each->next_argument) {
        KILN_TRY(bind(expression, each, in_aggregate));
        folds &= each->kind == KILN_CONSTANT_NODE;
    }
    KILN_TRY(open_site(expression, node));
    if (folds) {
        /* The value stays valid, since the site is never used again. */
        KILN_TRY(evaluate(expression, node, NULL, &node->value));
        node->kind = KILN_CONSTANT_NODE;
    }
    return KILN_OK;
}

static kiln_status bind(kiln_expression *expression, kiln_node *node, bool in_aggregate) {
    if (node->kind == KILN_CALL_NODE)
        return bind_call(expression, node, in_aggregate);
    if (node->kind == KILN_CONSTANT_NODE)
        return KILN_OK;
    if (!in_aggregate)
        expression->loose_column = node;
    return bind_column(expression, node);
}

kiln_status kiln_bind_expression(kiln_expression *expression) {
    KILN_TRY(bind(expression, expression->root, false));
    const kiln_node *loose = expression->loose_column;
    if (expression->aggregates != NULL && loose != NULL)
        return kiln_fail_at(&expression->source, loose->offset,
                            "the column %s is outside the aggregate",
                            kiln_show(expression->source.call, loose->value));
    return KILN_OK;
}

kiln_status kiln_compile_expression(kiln_call *call, const char *text, const kiln_type *columns,
                                    kiln_expression **expression) {
    return kiln_compile_offered(call, text, columns, NULL, expression);
}

kiln_status kiln_compile_offered(kiln_call *call, const char *text, const kiln_type *columns,
                                 const kiln_offer *offer, kiln_expression **expression) {
    kiln_expression *made = kiln_allocate(call, 1, sizeof *made);
    if (made == NULL)
        return KILN_FAILED;
    *made =
        (kiln_expression){.source = {call, kiln_c_string(text), "expression"}, .columns = columns};
    made->source.offer = offer;
    *expression = made;
    KILN_TRY(kiln_parse_expression(&made->source, &made->root));
    return kiln_bind_expression(made);
}

bool kiln_expression_aggregates(const kiln_expression *expression) {
    return expression->aggregates != NULL;
}

kiln_value kiln_expression_columns(const kiln_expression *expression) {
    return kiln_list_value(&expression->source.columns);
}

bool kiln_expression_expands(const kiln_expression *expression) {
    return has_role(expression->root, KILN_TABLE);
}

const kiln_type *kiln_expression_type(const kiln_expression *expression) {
    return expression->root->type;
}

static kiln_status produce(kiln_expression *expression, const kiln_value *row,
                           kiln_receiver receiver, void *context) {
    kiln_node *root = expression->root;
    if (has_role(root, KILN_TABLE)) {
        KILN_TRY(evaluate_arguments(expression, root, row));
        return relay(expression, root, kiln_site_expand(root->site, root->row, receiver, context));
    }
    kiln_value result;
    KILN_TRY(evaluate(expression, root, row, &result));
    return receiver(context, result);
}

static kiln_status log_row_as_partial(kiln_node *node) {
    kiln_log alone = {0};
    kiln_status status = kiln_log_row(node->site, &alone, node->row);
    if (status == KILN_OK)
        status = kiln_log_fold(node->site, &alone);
    if (status == KILN_OK)
        status = kiln_log_partial(node->site, &node->log, alone.bytes, alone.size);
    kiln_log_free(&alone);
    return status;
}

kiln_status kiln_feed_expression(kiln_expression *expression, const kiln_value *row,
                                 kiln_receiver receiver, void *context) {
    if (expression->aggregates == NULL)
        return produce(expression, row, receiver, context);
    for (kiln_node *node = expression->aggregates; node != NULL; node = node->next_aggregate) {
        KILN_TRY(evaluate_arguments(expression, node, row));
        kiln_status status = expression->merges_each_row
                                 ? log_row_as_partial(node)
                                 : kiln_log_row(node->site, &node->log, node->row);
        KILN_TRY(relay(expression, node, status));
    }
    return KILN_OK;
}

kiln_status kiln_finish_expression(kiln_expression *expression, kiln_receiver receiver,
                                   void *context) {
    return expression->aggregates == NULL ? KILN_OK : produce(expression, NULL, receiver, context);
}

void kiln_restart_expression(kiln_expression *expression) {
    for (kiln_node *node = expression->aggregates; node != NULL; node = node->next_aggregate)
        node->log = (kiln_log){.bytes = node->log.bytes, .capacity = node->log.capacity};
}
