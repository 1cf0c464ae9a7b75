/* Runs the conformance cases, whose format is in tests/cases/README.md. */
#include "tests/unit/harness/case_json.h"
#include "tests/unit/harness/harness.h"

#include <glob.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

enum { TASKS = 3 };

static const double tolerance = 1e-12;

typedef struct test_case {
    const char *id;
    kiln_value json;
    kiln_value rows;
    const kiln_function *function;
    int argc;
    kiln_argument *arguments;
    kiln_call *memory;
} test_case;

/* One way of running a case, and what came of it. */
typedef struct case_run {
    const test_case *of;
    const kiln_type *type;
    kiln_list results;
    const char *error;
} case_run;

static const char *c_string(kiln_value text) {
    return test_format("%.*s", (int)text.size, text.size > 0 ? text.bytes : "");
}

static kiln_status note(case_run *run, kiln_site *site, kiln_status status) {
    if (status != KILN_OK)
        run->error = test_format("%s", kiln_site_error(site));
    return status;
}

static kiln_status open_site(case_run *run, kiln_site **site) {
    *site = test_site();
    const test_case *of = run->of;
    KILN_TRY(note(run, *site, kiln_site_bind(*site, of->function, of->argc, of->arguments)));
    run->type = kiln_site_call(*site)->result_type;
    return KILN_OK;
}

static kiln_status keep_result(void *context, kiln_value result) {
    case_run *run = context;
    KILN_TRY(kiln_copy(run->of->memory, &result));
    return kiln_append(run->of->memory, &run->results, result);
}

static kiln_status call_function(case_run *run, kiln_site *site, kiln_log *log,
                                 const kiln_value *row) {
    if (kiln_role_of(run->of->function) == KILN_AGGREGATE)
        return kiln_log_row(site, log, row);
    if (kiln_role_of(run->of->function) == KILN_TABLE)
        return kiln_site_expand(site, row, keep_result, run);
    kiln_value result;
    KILN_TRY(kiln_site_evaluate(site, row, &result));
    return keep_result(run, result);
}

/* The row's memory is freed at once, so that ASan catches a function that holds on to it. */
static kiln_status feed_row(case_run *run, kiln_site *site, kiln_log *log, kiln_value json) {
    const test_case *of = run->of;
    cr_assert(json.count == (uint32_t)of->argc, "%s: a row needs a value for each type", of->id);
    kiln_site *scratch = kiln_site_new();
    kiln_call *memory = kiln_site_call(scratch);
    kiln_value *row = kiln_allocate(memory, of->argc + 1, sizeof *row);
    for (int i = 0; i < of->argc; i++)
        row[i] = typed_value(memory, kiln_item(json, i), of->arguments[i].type, of->id);
    kiln_status status = call_function(run, site, log, row);
    kiln_site_free(scratch);
    return note(run, site, status);
}

static kiln_status feed_rows(case_run *run, kiln_site *site, kiln_log *log, kiln_value rows) {
    for (uint32_t i = 0; i < rows.count; i++)
        KILN_TRY(feed_row(run, site, log, kiln_item(rows, i)));
    return KILN_OK;
}

static kiln_status finish_group(case_run *run, kiln_site *site, kiln_log *log) {
    kiln_value result;
    KILN_TRY(note(run, site, kiln_log_result(site, log, &result)));
    return keep_result(run, result);
}

static kiln_status run_whole(case_run *run) {
    kiln_site *site = NULL;
    kiln_log *log = test_log();
    KILN_TRY(open_site(run, &site));
    KILN_TRY(feed_rows(run, site, log, run->of->rows));
    return kiln_role_of(run->of->function) == KILN_AGGREGATE ? finish_group(run, site, log)
                                                             : KILN_OK;
}

static kiln_status send_partial(case_run *run, kiln_site *sender, kiln_log *partial,
                                kiln_site *receiver, kiln_log *log) {
    KILN_TRY(note(run, sender, kiln_log_fold(sender, partial)));
    return note(run, receiver, kiln_log_partial(receiver, log, partial->bytes, partial->size));
}

static kiln_status run_in_tasks(case_run *run) {
    kiln_site *mapper = NULL;
    kiln_site *combiner = NULL;
    kiln_site *reducer = NULL;
    KILN_TRY(open_site(run, &mapper));
    KILN_TRY(open_site(run, &combiner));
    KILN_TRY(open_site(run, &reducer));
    kiln_value rows = run->of->rows;
    kiln_log *total = test_log();
    for (uint32_t task = 0; task < TASKS; task++) {
        kiln_log *mapped = test_log();
        kiln_log *combined = test_log();
        uint32_t start = rows.count * task / TASKS;
        uint32_t end = rows.count * (task + 1) / TASKS;
        KILN_TRY(feed_rows(run, mapper, mapped, kiln_slice(rows, start, end - start)));
        KILN_TRY(send_partial(run, mapper, mapped, combiner, combined));
        KILN_TRY(send_partial(run, combiner, combined, reducer, total));
    }
    return finish_group(run, reducer, total);
}

static void expect_value(const case_run *run, const char *place, kiln_value json,
                         const kiln_type *type, kiln_value got) {
    kiln_value wanted = typed_value(run->of->memory, json, type, place);
    bool alike = json_member(run->of->json, "unordered").boolean
                     ? are_alike_in_any_order(wanted, got, tolerance)
                     : are_alike(wanted, got, tolerance);
    cr_expect(alike, "%s should give %.500s, but gives %.500s", place, test_literal(wanted, type),
              test_literal(got, type));
}

static void expect_results(const case_run *run, const char *place) {
    kiln_value json = json_member(run->of->json, "expect");
    kiln_value results = kiln_list_value(&run->results);
    kiln_member row = {.type = run->type};
    kiln_type table = {.kind = KILN_ARRAY, .count = 1, .members = &row};
    switch (kiln_role_of(run->of->function)) {
    case KILN_AGGREGATE:
        expect_value(run, place, json, run->type, kiln_item(results, 0));
        break;
    case KILN_TABLE:
        expect_value(run, place, json, &table, results);
        break;
    case KILN_SCALAR:
        cr_expect(json.count == results.count, "%s needs a result for each row", place);
        for (uint32_t i = 0; i < results.count; i++)
            expect_value(run, test_format("%s, row %u,", place, i + 1), kiln_item(json, i),
                         run->type, kiln_item(results, i));
    }
}

static void check_run(const test_case *of, kiln_status (*way)(case_run *), const char *place) {
    case_run run = {.of = of, .error = "no room for the results"};
    bool failed = way(&run) != KILN_OK;
    if (json_member(of->json, "error").boolean) {
        cr_expect(failed, "%s should fail, but gives %.500s", place,
                  test_literal(kiln_list_value(&run.results), NULL));
        cr_expect(!failed || strstr(run.error, of->function->name) != NULL,
                  "%s fails without naming the function: %s", place, run.error);
        return;
    }
    cr_expect(!failed, "%s fails with %s", place, run.error);
    if (failed)
        return;
    const char *wanted = c_string(json_member(of->json, "type"));
    const char *got = kiln_type_name(of->memory, run.type);
    cr_expect(strcmp(wanted, got) == 0, "%s should be of type '%s', but is %s", place, wanted, got);
    if (strcmp(wanted, got) == 0)
        expect_results(&run, place);
}

static void read_arguments(test_case *of) {
    kiln_value types = json_member(of->json, "types");
    of->argc = (int)types.count;
    of->arguments = kiln_allocate_zeros(of->memory, types.count + 1, sizeof *of->arguments);
    for (int i = 0; i < of->argc; i++) {
        kiln_argument *argument = &of->arguments[i];
        const char *name = c_string(kiln_item(types, i));
        argument->is_constant = strncmp(name, "const ", strlen("const ")) == 0;
        argument->type = test_type(argument->is_constant ? name + strlen("const ") : name);
        if (argument->is_constant)
            argument->constant = typed_value(of->memory, kiln_item(kiln_item(of->rows, 0), i),
                                             argument->type, of->id);
    }
}

static void check_case(kiln_value line, const char *place) {
    test_case of = {.memory = test_call()};
    of.json = read_json(of.memory, line, place);
    of.id = test_format("%s (%s)", c_string(json_member(of.json, "id")), place);
    of.rows = json_member(of.json, "rows");
    cr_assert(of.rows.kind == KILN_ARRAY, "%s has no rows", of.id);
    const kiln_listing *listing = kiln_find_function(c_string(json_member(of.json, "fn")));
    cr_expect(listing != NULL, "%s calls a function that does not exist", of.id);
    if (listing == NULL)
        return;
    of.function = listing->function;
    read_arguments(&of);
    check_run(&of, run_whole, of.id);
    if (kiln_role_of(of.function) == KILN_AGGREGATE)
        check_run(&of, run_in_tasks, test_format("%s, split into tasks,", of.id));
}

void check_case_file(const char *path) {
    FILE *file = fopen(path, "r");
    cr_assert_not_null(file, "cannot read %s", path);
    char *line = NULL;
    size_t capacity = 0;
    size_t cases = 0;
    for (size_t number = 1; getline(&line, &capacity, file) > 0; number++) {
        if (line[strspn(line, " \t\r\n")] == '\0')
            continue;
        check_case(kiln_c_string(line), test_format("%s:%zu", basename(path), number));
        cases++;
    }
    free(line);
    fclose(file);
    cr_expect(cases > 0, "%s has no cases", path);
}

static const char *case_path(const char *name) {
    const char *source = getenv("KILN_SOURCE_FOLDER");
    return test_format("%s/tests/cases/%s.jsonl", source != NULL ? source : ".", name);
}

void check_cases(const kiln_function *function) {
    for (int i = -1; i < KILN_MAX_NAMES; i++) {
        const char *name = i < 0 ? function->name : function->aliases[i];
        if (name != NULL && access(case_path(name), F_OK) == 0)
            check_case_file(case_path(name));
    }
}

Test(cases, every_file_is_named_for_a_function) {
    glob_t files;
    cr_assert(glob(case_path("*"), 0, NULL, &files) == 0, "nothing matches %s", case_path("*"));
    for (size_t i = 0; i < files.gl_pathc; i++) {
        const char *file = basename(files.gl_pathv[i]);
        const char *name = c_string(kiln_string(file, strlen(file) - strlen(".jsonl")));
        bool is_lower_case = strpbrk(name, "ABCDEFGHIJKLMNOPQRSTUVWXYZ") == NULL;
        cr_expect(is_lower_case && kiln_find_function(name) != NULL,
                  "%s never runs, because there is no function named %s", file, name);
    }
    globfree(&files);
}
