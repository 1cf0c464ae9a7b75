/* Running a call inside `kiln`. */
#include "core/expression_tree.h"
#include "packager/smoke/smoke.h"

static kiln_site *new_site(void) {
    kiln_site *site = kiln_site_new();
    if (site == NULL)
        fail("out of memory");
    return site;
}

string_list column_names(const char *call) {
    kiln_site *site = new_site();
    kiln_source source = {kiln_site_call(site), kiln_c_string(call), .label = "example"};
    kiln_node *root;
    string_list names = {0};
    bool parses = kiln_parse_expression(&source, &root) == KILN_OK;
    for (uint32_t i = 0; parses && i < source.columns.count; i++)
        LIST_ADD(&names, formatted("%s", source.columns.items[i].bytes));
    kiln_site_free(site);
    return names;
}

trial trial_of(const kiln_example *example) {
    trial made = {.call = example->call, .gives = example->gives};
    if (example->over == NULL)
        return made;
    string_list names = column_names(example->call);
    FOR_EACH(name, &names)
        LIST_ADD(&made.columns, (column){.name = *name});

    span_list rows = listed_spans(hiveql_tokens(formatted("(%s)", example->over)).items);
    FOR_EACH(row, &rows) {
        span_list values =
            is_symbol(row->first, '(') ? listed_spans(row->first) : (span_list){row, 1};
        for (size_t i = 0; i < values.count && i < made.columns.count; i++)
            LIST_ADD(&made.columns.items[i].values, span_text(values.items[i]));
    }
    return made;
}

/* As an example's `over`; a null pointer if the call names no column. */
static const char *rows_of(const trial *tried) {
    string_list names = column_names(tried->call);
    if (names.count == 0 || tried->columns.count == 0)
        return NULL;
    string_list rows = {0};
    for (size_t row = 0; row < tried->columns.items[0].values.count; row++) {
        string_list values = {0};
        FOR_EACH(name, &names) {
            const column *named = find_column(tried, *name);
            if (named != NULL && row < named->values.count)
                LIST_ADD(&values, named->values.items[row]);
        }
        LIST_ADD(&rows, formatted("(%s)", join(&values, ", ")));
    }
    return join(&rows, ", ");
}

const column *find_column(const trial *tried, const char *name) {
    FOR_EACH(candidate, &tried->columns) {
        if (strcasecmp(candidate->name, name) == 0)
            return candidate;
    }
    return NULL;
}

static kiln_status keep_result(void *context, kiln_value result) {
    outcome *got = context;
    kiln_call *call = kiln_site_call(got->site);
    KILN_TRY(kiln_copy(call, &result));
    return kiln_append(call, &got->results, result);
}

static kiln_role role_of_expression(const kiln_expression *expression) {
    const kiln_node *root = expression->root;
    if (root->kind == KILN_CALL_NODE && kiln_role_of(root->function) == KILN_TABLE)
        return KILN_TABLE;
    return expression->aggregates != NULL ? KILN_AGGREGATE : KILN_SCALAR;
}

static kiln_status run(const trial *tried, outcome *got) {
    kiln_call *call = kiln_site_call(got->site);
    kiln_script script;
    KILN_TRY(kiln_compile_script(call, tried->call, rows_of(tried), &script));
    got->role = role_of_expression(&script.expression);
    got->input_rows = script.row_count;
    got->type = kiln_expression_type(&script.expression);
    /* Asking a Bloom filter would build it, which takes several times the memory of packing. */
    if (got->role == KILN_AGGREGATE && tried->gives != NULL &&
        (same_text(tried->gives, "true") || same_text(tried->gives, "false")))
        return keep_result(got, kiln_boolean(same_text(tried->gives, "true")));
    for (size_t i = 0; i < script.row_count; i++)
        KILN_TRY(kiln_feed_expression(&script.expression, kiln_script_row(&script, i), keep_result,
                                      got));
    return kiln_finish_expression(&script.expression, keep_result, got);
}

outcome run_trial(const trial *tried) {
    outcome got = {.site = new_site()};
    if (run(tried, &got) != KILN_OK)
        return got;
    kiln_call *call = kiln_site_call(got.site);
    kiln_buffer results = kiln_new_buffer(call);
    kiln_write_literal(&results, kiln_list_value(&got.results), NULL);
    got.printed =
        formatted("%s %s", kiln_type_name(call, got.type), kiln_buffer_c_string(&results));
    return got;
}
