/* Runs the Test()s of tests/unit, and those that each function gets from harness.h. */
#include "tests/unit/harness/harness.h"

#include <criterion/hooks.h>
#include <criterion/options.h>
#include <sanitizer/lsan_interface.h>
#include <stdio.h>
#include <stdlib.h>

#ifdef __SANITIZE_ADDRESS__
/* Criterion ignores how a test's process exits, so the search for leaks is part of the test. */
__attribute__((visibility("default"))) const char *__asan_default_options(void) {
    return "leak_check_at_exit=0:abort_on_error=1";
}

static bool has_leaked(void) {
    return __lsan_do_recoverable_leak_check() != 0;
}
#else
static bool has_leaked(void) {
    return false;
}
#endif

static void (*test_body)(void);

static void run_body_and_clean_up(void) {
    test_body();
    release_test_memory();
    cr_expect(!has_leaked(), "memory leaked");
}

void __real_criterion_internal_test_main(void (*body)(void));

void __wrap_criterion_internal_test_main(void (*body)(void)) {
    test_body = body;
    __real_criterion_internal_test_main(run_body_and_clean_up);
}

/* Each test runs in a new process, where only its name tells it what to do. */
static void run_added_body(void) {
    const char *suite = criterion_current_test->category;
    const char *name = criterion_current_test->name;
    if (strcmp(suite, "cases") == 0) {
        check_case_file(getenv("KILN_CASES"));
        return;
    }
    const kiln_function *function = kiln_find_function(strchr(name, '/') + 1)->function;
    if (strcmp(suite, "splits") == 0) {
        check_aggregate(function);
    } else if (strcmp(suite, "bad_input") == 0) {
        check_bad_input(function);
    } else if (strcmp(suite, "no_memory") == 0) {
        check_allocation_failures(function);
    } else {
        check_descriptor(function);
        check_cases(function);
    }
}

static void run_added_test(void) {
    criterion_internal_test_setup();
    __wrap_criterion_internal_test_main(run_added_body);
    criterion_internal_test_teardown();
}

typedef struct added_test {
    struct criterion_test test;
    struct criterion_test_extra_data data;
    char identifier[160];
} added_test;

static void add_test(struct criterion_test_set *tests, added_test *added, const char *suite,
                     const char *group, const char *name) {
    snprintf(added->identifier, sizeof added->identifier, "%s/%s/%s", suite, group, name);
    added->data =
        (struct criterion_test_extra_data){.identifier_ = added->identifier, .file_ = __FILE__};
    added->test = (struct criterion_test){.name = added->identifier + strlen(suite) + 1,
                                          .category = suite,
                                          .test = run_added_test,
                                          .data = &added->data};
    criterion_register_test(tests, &added->test);
}

static size_t passed;
static size_t failed;

ReportHook(POST_ALL)(struct criterion_global_stats *stats) {
    passed = stats->tests_passed;
    failed = stats->tests_failed;
}

/* Criterion starts each test's process by patching `main`, which it has to be able to find. */
__attribute__((visibility("default"))) int main(int argc, char **argv) {
    added_test *added = calloc(4 * kiln_registry_size + 1, sizeof *added);
    if (added == NULL)
        return EXIT_FAILURE;
    added_test *next = added;
    struct criterion_test_set *tests = criterion_initialize();
    for (size_t i = 0; i < kiln_registry_size; i++) {
        const kiln_function *function = kiln_registry[i].function;
        add_test(tests, next++, "library", kiln_registry[i].family, function->name);
        add_test(tests, next++, "no_memory", kiln_registry[i].family, function->name);
        if (function->behaviour != KILN_EFFECTS)
            add_test(tests, next++, "bad_input", kiln_registry[i].family, function->name);
        if (kiln_role_of(function) == KILN_AGGREGATE && function->behaviour != KILN_EFFECTS)
            add_test(tests, next++, "splits", kiln_registry[i].family, function->name);
    }
    if (getenv("KILN_CASES") != NULL)
        add_test(tests, next, "cases", "extra", "file");

    bool succeeded = true;
    if (criterion_handle_args(argc, argv, true)) {
        succeeded = criterion_run_all_tests(tests) && passed > 0;
        printf("%zu passed, %zu failed\n", passed, failed);
    }
    criterion_finalize(tests);
    free(added);
    return succeeded ? EXIT_SUCCESS : EXIT_FAILURE;
}
