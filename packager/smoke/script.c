/*
 * Each query checks many examples, and is an aggregate so that it runs as a task. Hive has no
 * function that fails with a message, but every engine quotes a bad regular expression. So a wrong
 * answer adds "*** NAME gave a wrong answer" to a pattern that is otherwise empty.
 */
#include "packager/smoke/smoke.h"

/* Each table function is a branch of a union with counters of its own, and Tez allows 120. */
enum { EXAMPLES_PER_QUERY = 100, TABLE_EXAMPLES_PER_QUERY = 6 };

#define NEXT_LINE ",\n    "

/* Examples of one role that, unless they are table functions, have the same number of rows. */
typedef struct batch {
    kiln_role role;
    size_t input_rows;
    string_list calls;
    string_list verdicts;
} batch;

typedef LIST_OF(batch) batch_list;

static batch *batch_for(batch_list *batches, const outcome *got) {
    size_t input_rows = got->role == KILN_TABLE ? 0 : got->input_rows;
    size_t most = got->role == KILN_TABLE ? TABLE_EXAMPLES_PER_QUERY : EXAMPLES_PER_QUERY;
    FOR_EACH(candidate, batches) {
        if (candidate->role == got->role && candidate->input_rows == input_rows &&
            candidate->calls.count < most)
            return candidate;
    }
    LIST_ADD(batches, (batch){.role = got->role, .input_rows = input_rows});
    return &batches->items[batches->count - 1];
}

static const char *row_numbers(size_t count) {
    string_list numbers = {0};
    for (size_t i = 0; i < count; i++)
        LIST_ADD(&numbers, formatted("%zu", i));
    return formatted("explode(array(%s))", join(&numbers, ", "));
}

/*
 * A lateral view keeps out the optimiser of Hive 3, which takes an array or a struct that a call
 * gives as never NULL, and reads array(1L) as an array of int.
 */
static const char *numbered_rows(size_t count) {
    return formatted("(SELECT n FROM (SELECT 1) single_row LATERAL VIEW %s listed AS n) numbers",
                     row_numbers(count));
}

/* Returns the condition for a right answer, as add_table_call does. */
static const char *add_value_call(batch *into, const char *call, const outcome *got) {
    const char *result = formatted("r%zu", into->calls.count);
    LIST_ADD(&into->calls, formatted("%s AS %s", call, result));
    kiln_call *memory = kiln_site_call(got->site);
    if (got->results.count == 1)
        return has_value(memory, result, got->results.items[0], got->type);
    buffer by_row = {0};
    for (uint32_t i = 0; i < got->results.count; i++)
        append_format(&by_row, " WHEN %u THEN %s", i,
                      has_value(memory, result, got->results.items[i], got->type));
    return formatted("CASE n%s END", text_of(by_row));
}

static const char *is_row(const outcome *got, kiln_value row) {
    string_list conditions = {0};
    for (uint32_t i = 0; i < got->type->count; i++)
        LIST_ADD(&conditions, has_value(kiln_site_call(got->site), formatted("c%u", i),
                                        kiln_item(row, i), got->type->members[i].type));
    return join(&conditions, " AND ");
}

static size_t count_of(const string_list *texts, const char *wanted) {
    size_t count = 0;
    FOR_EACH(text, texts)
        count += same_text(*text, wanted);
    return count;
}

/* Rows come in no promised order. Each is labelled with the expected row that it equals, or 0. */
static const char *add_table_call(batch *into, const char *call, const outcome *got) {
    size_t example = into->calls.count;
    string_list rows = {0};
    for (uint32_t i = 0; i < got->results.count; i++)
        LIST_ADD(&rows, is_row(got, got->results.items[i]));

    buffer cases = {0};
    buffer condition = {0};
    append_format(&condition, "count(IF(example = %zu, 1, NULL)) = %zu", example, rows.count);
    string_list distinct = {0};
    FOR_EACH(row, &rows) {
        if (contains(&distinct, *row))
            continue;
        LIST_ADD(&distinct, *row);
        append_format(&cases, " WHEN %s THEN %zu", *row, distinct.count);
        append_format(&condition, " AND count(IF(example = %zu AND label = %zu, 1, NULL)) = %zu",
                      example, distinct.count, count_of(&rows, *row));
    }

    string_list columns = {0};
    for (uint32_t i = 0; i < got->type->count; i++)
        LIST_ADD(&columns, formatted("c%u", i));
    const char *label = rows.count == 0 ? "0" : formatted("CASE%s ELSE 0 END", cases.bytes);
    LIST_ADD(&into->calls,
             formatted("SELECT %zu AS example, %s AS label\n"
                       "    FROM (SELECT %s AS n) numbers LATERAL VIEW %s emitted AS %s",
                       example, label, row_numbers(got->input_rows), call, join(&columns, ", ")));
    return condition.bytes;
}

/* Returns whether the example could be used. */
static bool add_example(batch_list *batches, const plan *planned, const planned_function *packed,
                        const kiln_example *example) {
    const kiln_function *function = packed->listing.function;
    trial tried = trial_of(example);
    if (example->fails != NULL || !fit_to_bundle(&tried, planned, function))
        return false;
    hide_constants(&tried);
    outcome got = run_trial(&tried);
    bool is_usable = got.printed != NULL && got.input_rows > 0;
    if (is_usable) {
        /* The one answer that depends on the bundle. */
        if (same_text(function->name, VERSION_FUNCTION))
            got.results.items[0] = kiln_c_string(
                formatted("%s %s", planned->manifest->name, planned->manifest->version));
        batch *into = batch_for(batches, &got);
        const char *call = engine_call(&tried, planned);
        const char *is_right = got.role == KILN_TABLE ? add_table_call(into, call, &got)
                                                      : add_value_call(into, call, &got);
        LIST_ADD(&into->verdicts, formatted("IF(%s, '', '*** %s gave a wrong answer ')", is_right,
                                            packed->portable_name));
    }
    kiln_site_free(got.site);
    return is_usable;
}

static const char *calls_query(const batch *checked) {
    if (checked->role == KILN_TABLE)
        return join(&checked->calls, "\n    UNION ALL ");
    const char *calls = join(&checked->calls, NEXT_LINE);
    const char *rows = numbered_rows(checked->input_rows);
    if (checked->role == KILN_AGGREGATE)
        return formatted("SELECT %s\n    FROM %s", calls, rows);
    /* Without LIMIT, Hive copies each call into the conditions, where a stateful one is refused. */
    return formatted("SELECT n" NEXT_LINE "%s\n    FROM %s LIMIT %zu", calls, rows,
                     checked->input_rows);
}

static const char *query_for(const batch *checked) {
    const char *pattern =
        formatted("concat(''" NEXT_LINE "%s)", join(&checked->verdicts, NEXT_LINE));
    if (checked->role == KILN_SCALAR)
        pattern = formatted("coalesce(max(%s), '*** no row was read')", pattern);
    return formatted("\nSELECT regexp_replace('ok', %s, '')\nFROM (\n    %s\n) calls;\n", pattern,
                     calls_query(checked));
}

buffer make_smoke_test(const plan *planned) {
    buffer out = {0};
    append_format(&out,
                  "-- Checks %s %s in Hive or Spark. Create its functions first.\n"
                  "-- Each query prints ok, or fails with an error that names a function.\n",
                  planned->manifest->name, planned->manifest->version);
    batch_list batches = {0};
    FOR_EACH(packed, &planned->functions) {
        const kiln_function *function = packed->listing.function;
        bool has_effects = function->behaviour == KILN_EFFECTS;
        bool is_called = false;
        for (size_t i = 0; !has_effects && i < kiln_example_count(function); i++)
            is_called |= add_example(&batches, planned, packed, &function->examples[i]);
        if (!is_called)
            append_format(&out, "-- Not called: %s, which has %s.\n", packed->portable_name,
                          has_effects ? "side effects" : "no example that can run here");
    }
    FOR_EACH(checked, &batches)
        append(&out, with_safe_strings(query_for(checked)));
    return out;
}
