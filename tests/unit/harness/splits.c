/*
 * An aggregate must agree with itself however an engine runs it. Each of its examples supplies
 * types, constants and rows that it accepts. Trials draw on those rows, on random ones, and on
 * random types that the signatures also take.
 */
#include "core/expression_tree.h"
#include "core/site_internal.h"
#include "tests/unit/harness/harness.h"
#include "tests/unit/harness/random_values.h"

enum { TRIALS = 24, PLANS = 3, RETYPINGS = 20, FEW_ROWS = 12, MANY_ROWS = 400 };

/* A result this large takes long to make, so it gets fewer trials, and is asked for less often. */
enum { BULKY_BYTES = 1 << 20, BULKY_TRIALS = 2 };

static const double tolerance = 1e-9;

typedef struct trial {
    const kiln_function *function;
    const char *example;
    int argc;
    kiln_argument *arguments;
    kiln_list rows; /* each an array of the arguments' values */
    kiln_site *memory;
    bool is_bulky;
} trial;

static kiln_site *bound_site(const trial *of) {
    kiln_site *site = test_site();
    return kiln_site_bind(site, of->function, of->argc, of->arguments) == KILN_OK ? site : NULL;
}

static const char *describe(const trial *of) {
    kiln_call *call = kiln_site_call(of->memory);
    const char *types = "";
    for (int i = 0; i < of->argc; i++)
        types = test_format("%s %s", types, kiln_type_name(call, of->arguments[i].type));
    return test_format("%s with types%s over %.600s", of->example, types,
                       test_literal(kiln_list_value(&of->rows), NULL));
}

#define MUST(of, site, step)                                                                       \
    cr_assert((step) == KILN_OK, "%s fails only when split: %s", describe(of),                     \
              kiln_site_error(site))

static kiln_status copy_result(const trial *of, kiln_site *site, kiln_log *log,
                               kiln_value *result) {
    KILN_TRY(kiln_log_result(site, log, result));
    return kiln_copy(kiln_site_call(of->memory), result);
}

static kiln_status run_in_one_task(const trial *of, kiln_value *result) {
    kiln_site *site = bound_site(of);
    kiln_log *log = test_log();
    for (uint32_t i = 0; i < of->rows.count; i++)
        KILN_TRY(kiln_log_row(site, log, of->rows.items[i].items));
    return copy_result(of, site, log, result);
}

static bool is_repeatable(const trial *of) {
    return kiln_is_deterministic(of->function);
}

/* What an engine may do at any moment: fold, or ask for the result, as a window does. */
static void interrupt(const trial *of, kiln_site *site, kiln_log *log) {
    uint64_t choice = test_random(4 + of->rows.count / 4);
    if (choice == 0)
        MUST(of, site, kiln_log_fold(site, log));
    if (choice != 1 || of->is_bulky)
        return;
    kiln_value first;
    kiln_value again;
    /* Some rows alone may have no result, though all of them together do. */
    if (copy_result(of, site, log, &first) != KILN_OK)
        return;
    MUST(of, site, copy_result(of, site, log, &again));
    cr_assert(!is_repeatable(of) || are_alike(first, again, tolerance),
              "%s gives %.300s, and when asked again %.300s", describe(of),
              test_literal(first, NULL), test_literal(again, NULL));
}

/* Adds `rows` to `log`: directly, or as the partial results of tasks that are `levels` deep. */
static void run_task(const trial *of, kiln_site **sites, int levels, kiln_value rows,
                     kiln_log *log) {
    kiln_site *site = sites[levels];
    while (rows.count > 0) {
        size_t taken = 1;
        if (levels == 0) {
            MUST(of, site, kiln_log_row(site, log, kiln_item(rows, 0).items));
        } else {
            kiln_log *partial = test_log();
            taken = test_random(test_random(2) == 0 ? 3 : rows.count + 1);
            run_task(of, sites, levels - 1, kiln_slice(rows, 0, taken), partial);
            if (test_random(4) > 0)
                MUST(of, sites[levels - 1], kiln_log_fold(sites[levels - 1], partial));
            MUST(of, site, kiln_log_partial(site, log, partial->bytes, partial->size));
            kiln_log_free(partial);
        }
        interrupt(of, site, log);
        rows = kiln_slice(rows, taken, SIZE_MAX);
    }
}

static kiln_value shuffled_rows(const trial *of) {
    kiln_list rows = {0};
    for (uint32_t i = 0; i < of->rows.count; i++) {
        REQUIRE(of->memory, kiln_append(kiln_site_call(of->memory), &rows, of->rows.items[i]));
        uint64_t place = test_random(i + 1);
        rows.items[i] = rows.items[place];
        rows.items[place] = of->rows.items[i];
    }
    return kiln_list_value(&rows);
}

static bool do_agree(const trial *of, kiln_value whole, kiln_value split) {
    switch (of->function->behaviour) {
    case KILN_PURE:
    case KILN_ORDER_DEPENDENT:
        return are_alike(whole, split, tolerance);
    case KILN_APPROXIMATE:
        return are_close(whole, split, kiln_list_value(&of->rows));
    default:
        return whole.kind == split.kind;
    }
}

/* Counts the trial for its form, unless the function refuses the rows, which it is free to do. */
static void check_trial(trial *of, int *trials_by_form) {
    kiln_value whole;
    if (run_in_one_task(of, &whole) != KILN_OK)
        return;
    of->is_bulky |=
        (whole.kind == KILN_STRING || whole.kind == KILN_BINARY) && whole.size > BULKY_BYTES;
    kiln_behaviour behaviour = of->function->behaviour;
    kiln_site *sites[PLANS] = {bound_site(of), bound_site(of), bound_site(of)};
    /* One task; mappers and a reducer; and those with combiners between them. */
    for (int levels = 0; levels < PLANS; levels++) {
        kiln_value rows = behaviour == KILN_PURE ? shuffled_rows(of) : kiln_list_value(&of->rows);
        kiln_log *log = test_log();
        kiln_value split;
        run_task(of, sites, levels, rows, log);
        MUST(of, sites[levels], copy_result(of, sites[levels], log, &split));
        cr_assert(do_agree(of, whole, split), "%s gives %.300s, but %.300s when split%s",
                  describe(of), test_literal(whole, NULL), test_literal(split, NULL),
                  behaviour == KILN_PURE ? " and shuffled" : "");
    }
    trials_by_form[sites[0]->form - of->function->forms] += of->rows.count > 0;
}

/* Gives one argument another type, if the function takes any of those tried. */
static void retype(trial *of) {
    for (int attempt = 0; attempt < RETYPINGS && of->argc > 0; attempt++) {
        kiln_argument *argument = &of->arguments[test_random(of->argc)];
        const kiln_type *before = argument->type;
        if (argument->is_constant)
            continue;
        argument->type = random_type();
        if (bound_site(of) != NULL)
            return;
        argument->type = before;
    }
}

/* The first `invented` arguments get random values, and the rest those of an example's row. */
static void add_row(trial *of, const trial *example, int invented, int variety) {
    kiln_call *call = kiln_site_call(of->memory);
    kiln_value model = example->rows.items[test_random(example->rows.count)];
    kiln_list row = {0};
    for (int i = 0; i < of->argc; i++) {
        const kiln_argument *argument = &of->arguments[i];
        bool is_random = argument->type != example->arguments[i].type ||
                         (i < invented && !argument->is_constant);
        kiln_value value =
            is_random ? random_value(of->memory, argument->type, variety) : kiln_item(model, i);
        REQUIRE(of->memory, kiln_append(call, &row, value));
    }
    REQUIRE(of->memory, kiln_append(call, &of->rows, kiln_list_value(&row)));
}

static trial vary(const trial *example, int round) {
    trial of = *example;
    of.arguments = kiln_allocate(kiln_site_call(of.memory), of.argc + 1, sizeof *of.arguments);
    memcpy(of.arguments, example->arguments, of.argc * sizeof *of.arguments);
    of.rows = (kiln_list){0};
    for (int i = 0; i < round % 3; i++)
        retype(&of);
    int invented = (int)test_random(of.argc + 1);
    int variety = test_random(2) == 0 ? 6 : 1000;
    for (uint64_t left = test_random(round % 8 == 7 ? MANY_ROWS : FEW_ROWS); left > 0; left--)
        add_row(&of, example, invented, variety);
    return of;
}

/* Runs the example to see what its call of the aggregate, at `node`, is given. */
static trial observe(kiln_site *memory, kiln_script *script, const kiln_node *node) {
    kiln_call *call = kiln_site_call(memory);
    trial of = {node->function, script->expression.source.text.bytes, node->argc, .memory = memory};
    of.arguments = kiln_allocate(call, of.argc + 1, sizeof *of.arguments);
    kiln_describe_arguments(node, of.arguments);
    for (size_t i = 0; i < script->row_count; i++) {
        REQUIRE(memory,
                kiln_feed_expression(&script->expression, kiln_script_row(script, i), NULL, NULL));
        kiln_value row = kiln_array(node->row, of.argc);
        REQUIRE(memory, kiln_copy(call, &row));
        REQUIRE(memory, kiln_append(call, &of.rows, row));
    }
    return of;
}

static void check_example(const kiln_function *function, const kiln_example *example,
                          int *trials_by_form) {
    kiln_site *memory = test_site();
    kiln_script script;
    REQUIRE(memory,
            kiln_compile_script(kiln_site_call(memory), example->call, example->over, &script));
    const kiln_node *node = script.expression.aggregates;
    for (; node != NULL && script.row_count > 0; node = node->next_aggregate) {
        if (node->function != function)
            continue;
        trial observed = observe(memory, &script, node);
        check_trial(&observed, trials_by_form);
        for (int round = 0; round < (observed.is_bulky ? BULKY_TRIALS : TRIALS); round++) {
            trial varied = vary(&observed, round);
            check_trial(&varied, trials_by_form);
        }
    }
}

void check_aggregate(const kiln_function *function) {
    int trials_by_form[KILN_MAX_FORMS] = {0};
    for (size_t i = 0; i < kiln_example_count(function); i++) {
        if (function->examples[i].gives != NULL)
            check_example(function, &function->examples[i], trials_by_form);
    }
    for (size_t i = 0; i < kiln_form_count(function); i++)
        cr_expect(trials_by_form[i] > 1,
                  "%s%s needs an example with rows that can be drawn from at random",
                  function->name, function->forms[i].signature);
}
