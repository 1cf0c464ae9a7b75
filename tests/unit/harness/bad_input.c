/*
 * Calls a function with hostile arguments: some made from its signatures, and some by changing
 * those of its examples. It may refuse them, but must say why, and must not crash, hang or leak.
 * A scalar must also give the same answer whichever arguments are literals, and whatever rows came
 * before. An aggregate also gets corrupt partial results.
 *
 * KILN_ROUNDS sets how many calls are made of each sort. KILN_TRACE prints each before it runs.
 */
#include "core/fold.h"
#include "core/match.h"
#include "tests/unit/harness/allocations.h"
#include "tests/unit/harness/example_calls.h"
#include "tests/unit/harness/harness.h"
#include "tests/unit/harness/hostile_values.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/time.h>

enum { ROUNDS = 100, ROWS = 4, CORRUPTIONS = 4, MOST_EMITTED = 100, PATIENCE_SECONDS = 10 };

/*
 * Extreme numbers ask for results that are legal, but slow to make. So a step gets only a little
 * more memory than the examples take, and a function that always takes much gets fewer rounds.
 */
enum { SPARE_BYTES = 2 << 20, BYTES_A_ROUND = 8 << 20 };
static size_t memory_cap;

enum { MOST_ARGUMENTS = 2 * KILN_MAX_PARAMETERS };

typedef struct trial {
    const kiln_function *function;
    kiln_site *memory;
    int argc;
    const kiln_type *types[MOST_ARGUMENTS];
    bool is_constant[MOST_ARGUMENTS];
    kiln_value rows[ROWS][MOST_ARGUMENTS];
} trial;

static const char *describe(const trial *of, int row) {
    const char *text = test_format("%s(", of->function->name);
    for (int i = 0; i < of->argc; i++)
        text = test_format("%s%s%s%s %.300s", text, i > 0 ? ", " : "",
                           of->is_constant[i] ? "const " : "",
                           kiln_type_name(kiln_site_call(of->memory), of->types[i]),
                           test_literal(of->rows[row][i], of->types[i]));
    return test_format("%s)", text);
}

/* Starts a step. One that hangs is ended by SIGPROF, which counts only its own time. */
static void begin(const trial *of, int row) {
    if (getenv("KILN_TRACE") != NULL)
        fprintf(stderr, "%s\n", describe(of, row));
    setitimer(ITIMER_PROF, &(struct itimerval){.it_value.tv_sec = PATIENCE_SECONDS}, NULL);
    cap_allocations(memory_cap);
}

/* Ends a step, and tells whether it succeeded. */
static bool end(const trial *of, int row, kiln_site *site, kiln_status status) {
    allow_allocations();
    bool is_explained = site->call.failed && strstr(site->error, "without saying why") == NULL;
    if (status != KILN_OK && !is_explained)
        cr_assert_fail("%s fails, and does not say why", describe(of, row));
    return status == KILN_OK;
}

static void free_site(void *site) {
    kiln_site_free(site);
}

/* With the constants of `row`; a null pointer if the function refuses them. */
static kiln_site *bind_trial(const trial *of, int row) {
    kiln_call *call = kiln_site_call(of->memory);
    kiln_site *site = kiln_site_new();
    if (site == NULL || kiln_defer(call, free_site, site) != KILN_OK)
        abort();
    kiln_argument arguments[MOST_ARGUMENTS];
    for (int i = 0; i < of->argc; i++)
        arguments[i] = (kiln_argument){of->types[i], of->is_constant[i],
                                       of->is_constant[i] ? of->rows[row][i] : kiln_null()};
    begin(of, row);
    kiln_status status = kiln_site_bind(site, of->function, of->argc, arguments);
    return end(of, row, site, status) ? site : NULL;
}

static bool evaluate(const trial *of, int row, kiln_site *site, kiln_value *result) {
    begin(of, row);
    return end(of, row, site, kiln_site_evaluate(site, of->rows[row], result));
}

static void check_scalar_row(const trial *of, int row, kiln_site *site) {
    kiln_value result;
    bool has_result = evaluate(of, row, site, &result);
    trial again = *of;
    for (int i = 0; i < of->argc; i++)
        again.is_constant[i] |= test_random(2) == 0;
    kiln_site *fresh = bind_trial(&again, row);
    kiln_value other;
    if (fresh == NULL || !evaluate(&again, row, fresh, &other) || !has_result)
        return;
    bool must_agree = of->function->behaviour == KILN_PURE && fresh->form == site->form &&
                      kiln_same_type(fresh->call.result_type, site->call.result_type);
    if (must_agree && !kiln_equal(result, other))
        cr_assert_fail("%s gives %.300s, but %s gives %.300s", describe(of, row),
                       test_literal(result, NULL), describe(&again, row),
                       test_literal(other, NULL));
}

static kiln_status take_a_few(void *count, kiln_value row) {
    (void)row;
    return ++*(int *)count < MOST_EMITTED ? KILN_OK : KILN_FAILED;
}

static void check_table_row(const trial *of, int row, kiln_site *site) {
    int count = 0;
    begin(of, row);
    end(of, row, site, kiln_site_expand(site, of->rows[row], take_a_few, &count));
}

/* Either its bytes are damaged, or it is a state of the right type that no rows could lead to. */
static kiln_value corrupt(const trial *of, kiln_site *site, kiln_value partial) {
    kiln_call *call = kiln_site_call(of->memory);
    if (partial.size == 0 || partial.bytes[0] != KILN_LOG_STATE || test_random(3) == 0)
        return mutated_value(of->memory, kiln_primitive_type(KILN_BINARY), partial);
    const uint8_t *bytes = (const uint8_t *)partial.bytes;
    kiln_reader in = {.call = call, .at = bytes + 1, .end = bytes + partial.size};
    kiln_value state = kiln_null();
    kiln_bytes out = {0};
    if (kiln_wire_read(&in, site->state_type, &state) != KILN_OK ||
        kiln_wire_write_raw(call, &out, bytes, 1) != KILN_OK ||
        kiln_wire_write(call, &out, site->state_type,
                        mutated_value(of->memory, site->state_type, state)) != KILN_OK ||
        kiln_defer(call, free, out.bytes) != KILN_OK)
        cr_assert_fail("%s: %s", describe(of, 0), kiln_site_error(of->memory));
    return kiln_binary(out.bytes, out.size);
}

/* The bad partial result comes twice, so that it meets both an empty group and a filled one. */
static kiln_status merge_corrupt(kiln_site *site, kiln_log *log, kiln_value good, kiln_value bad) {
    kiln_value result;
    KILN_TRY(kiln_fold_to_result(site, (const uint8_t *)bad.bytes, bad.size));
    KILN_TRY(kiln_log_partial(site, log, bad.bytes, bad.size));
    KILN_TRY(kiln_log_partial(site, log, good.bytes, good.size));
    KILN_TRY(kiln_log_partial(site, log, bad.bytes, bad.size));
    KILN_TRY(kiln_log_fold(site, log));
    return kiln_log_result(site, log, &result);
}

static void check_corruptions(const trial *of, kiln_site *site, kiln_value good) {
    for (int i = 0; i < CORRUPTIONS; i++) {
        kiln_value bad = corrupt(of, site, good);
        kiln_log log = {0};
        begin(of, 0);
        end(of, 0, site, merge_corrupt(site, &log, good, bad));
        kiln_log_free(&log);
    }
}

static void check_group(const trial *of, kiln_site *site) {
    kiln_log log = {0};
    for (int row = 0; row < ROWS; row++) {
        kiln_value result;
        begin(of, row);
        kiln_status status = kiln_log_row(site, &log, of->rows[row]);
        if (status == KILN_OK)
            status = kiln_log_result(site, &log, &result);
        if (status == KILN_OK && test_random(4) > 0)
            status = kiln_log_fold(site, &log);
        if (!end(of, row, site, status))
            kiln_log_free(&log);
    }
    check_corruptions(of, site, kiln_binary(log.bytes, log.size));
    kiln_log_free(&log);
}

/* Counts the trial for the form that takes it. */
static void run_trial(trial *of, int *trials_by_form) {
    for (int i = 0; i < of->argc; i++) {
        for (int row = 1; row < ROWS && of->is_constant[i]; row++)
            of->rows[row][i] = of->rows[0][i];
    }
    kiln_site *site = bind_trial(of, 0);
    if (site == NULL)
        return;
    trials_by_form[site->form - of->function->forms]++;
    kiln_role role = kiln_role_of(of->function);
    if (role == KILN_AGGREGATE) {
        check_group(of, site);
        return;
    }
    for (int row = 0; row < ROWS; row++)
        (role == KILN_SCALAR ? check_scalar_row : check_table_row)(of, row, site);
}

static void invent_arguments(trial *of, const kiln_form *form) {
    kiln_match match = {0};
    const kiln_signature *signature = &match.signature;
    if (kiln_parse_signature(kiln_site_call(of->memory), form->signature, &match.signature) !=
        KILN_OK)
        cr_assert_fail("%s", kiln_site_error(of->memory));
    match.repeats = signature->repeated < 0 ? 0 : (int)test_random(4);
    int optional = (int)test_random(signature->count - signature->required + 1);
    of->argc = signature->required + optional + match.repeats;
    for (int i = 0; i < of->argc; i++) {
        const kiln_parameter *parameter = kiln_parameter_for(&match, i);
        of->types[i] = type_for_pattern(of->memory, parameter->pattern, match.variables);
        of->is_constant[i] = parameter->is_const || test_random(4) == 0;
        for (int row = 0; row < ROWS; row++)
            of->rows[row][i] = hostile_value(of->memory, of->types[i]);
    }
}

/* About one argument changes in each row, and now and then one takes any type. */
static void mutate_arguments(trial *of, const example_call *example) {
    static const kiln_type any = {.kind = (kiln_kind)KILN_PATTERN_ANY};
    of->argc = example->argc < MOST_ARGUMENTS ? example->argc : MOST_ARGUMENTS;
    for (int i = 0; i < of->argc; i++) {
        bool is_retyped = test_random(8 * (uint64_t)of->argc) == 0;
        of->types[i] =
            is_retyped ? type_for_pattern(of->memory, &any, NULL) : example->arguments[i].type;
        of->is_constant[i] = test_random(4) == 0 || must_be_constant(of->function, example, i);
        for (int row = 0; row < ROWS; row++) {
            kiln_value model = kiln_item(example->rows.items[row % example->rows.count], i);
            if (is_retyped)
                model = hostile_value(of->memory, of->types[i]);
            else if (test_random(of->argc + 1) <= (of->argc == 1))
                model = mutated_value(of->memory, of->types[i], model);
            of->rows[row][i] = model;
        }
    }
}

void check_bad_input(const kiln_function *function) {
    kiln_site *memory = test_site();
    example_calls examples;
    REQUIRE(memory, find_example_calls(kiln_site_call(memory), function, &examples));
    memory_cap = allocated_bytes() + SPARE_BYTES;
    size_t forms = kiln_form_count(function);
    const char *wanted = getenv("KILN_ROUNDS");
    size_t rounds = wanted != NULL ? strtoul(wanted, NULL, 10) : ROUNDS;

    int trials_by_form[KILN_MAX_FORMS] = {0};
    for (size_t i = 0; i < 2 * rounds && allocated_bytes() < rounds * BYTES_A_ROUND; i++) {
        trial of = {.function = function, .memory = kiln_site_new()};
        if (i % 2 == 0 || examples.count == 0)
            invent_arguments(&of, &function->forms[i / 2 % forms]);
        else
            mutate_arguments(&of, &examples.items[i / 2 % examples.count]);
        run_trial(&of, trials_by_form);
        kiln_site_free(of.memory);
    }
    setitimer(ITIMER_PROF, &(struct itimerval){0}, NULL);
    for (size_t i = 0; i < forms; i++)
        cr_expect(trials_by_form[i] > 0, "%s%s was never reached, so it needs an example",
                  function->name, function->forms[i].signature);
}
