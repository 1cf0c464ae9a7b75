/*
 * Runs each example with its first allocation refused, then its second, and so on. It must give
 * its usual answer, or fail and blame memory. Under ASan every piece of an arena is an allocation.
 */
#include "core/expression_tree.h"
#include "tests/unit/harness/allocations.h"
#include "tests/unit/harness/harness.h"

/* An example that builds large tables makes too many to try all, so later ones are sampled. */
enum { EVERY_ONE_UP_TO = 1500 };

static const char *join_lines(kiln_call *call, kiln_value lines) {
    kiln_buffer out = kiln_new_buffer(call);
    for (uint32_t i = 0; i < lines.count; i++) {
        kiln_write_c_string(&out, i > 0 ? "; " : "");
        kiln_write_string(&out, kiln_item(lines, i));
    }
    return kiln_buffer_c_string(&out);
}

/* False once the example needs no more allocations than `successes`. */
static bool check_refusal(const kiln_example *example, size_t successes) {
    kiln_site *site = kiln_site_new();
    cr_assert_not_null(site);
    kiln_call *call = kiln_site_call(site);
    kiln_value lines = kiln_null();
    refuse_allocation_after(successes);
    bool failed = kiln_run_expression(call, example->call, example->over, &lines) != KILN_OK;
    bool was_refused = allow_allocations();

    const char *outcome = failed ? kiln_site_error(site) : join_lines(call, lines);
    bool is_right = !failed && example->gives != NULL && strcmp(outcome, example->gives) == 0;
    if (failed)
        is_right = example->fails != NULL || strstr(outcome, "memory") != NULL;
    if (!is_right)
        cr_expect_fail("with allocation %zu refused, %s %s %.300s", successes + 1, example->call,
                       failed ? "fails with" : "gives", outcome);
    kiln_site_free(site);
    return was_refused && is_right;
}

void check_allocation_failures(const kiln_function *function) {
    for (size_t i = 0; i < kiln_example_count(function); i++) {
        size_t successes = 0;
        while (check_refusal(&function->examples[i], successes))
            successes += successes < EVERY_ONE_UP_TO ? 1 : successes / 16;
        cr_expect(successes > 0, "no allocation of %s was refused", function->examples[i].call);
    }
}
