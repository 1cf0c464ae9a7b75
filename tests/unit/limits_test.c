/* Past each limit in docs/limits.md, a call is refused before it has cost much memory or time. */
#include "core/site_internal.h"
#include "tests/unit/harness/allocations.h"
#include "tests/unit/support.h"

#include <sys/mman.h>
#include <sys/time.h>

enum { MEMORY_CAP = 32 << 20, PATIENCE_SECONDS = 10 };

/* SIGPROF ends a test that runs on. It counts only the test's own processor time. */
static void set_caps(void) {
    setitimer(ITIMER_PROF, &(struct itimerval){.it_value.tv_sec = PATIENCE_SECONDS}, NULL);
    cap_allocations(MEMORY_CAP);
}

TestSuite(limits, .init = set_caps);

static const char *repeated(const char *piece, size_t count) {
    kiln_buffer out = kiln_new_buffer(test_call());
    for (size_t i = 0; i < count; i++)
        kiln_write_c_string(&out, piece);
    return kiln_buffer_c_string(&out);
}

static const char *nested(const char *opener, const char *core, const char *closer, size_t depth) {
    return test_format("%s%s%s", repeated(opener, depth), core, repeated(closer, depth));
}

/* Pages that are never touched cost nothing. */
static kiln_value untouched_string(size_t size) {
    void *zeros = mmap(NULL, size, PROT_READ, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    cr_assert_neq(zeros, MAP_FAILED);
    return kiln_string(zeros, size);
}

static void expect_refusal(kiln_site *site, kiln_status status, const char *message) {
    cr_expect(status == KILN_FAILED && strstr(kiln_site_error(site), message) != NULL,
              "expected \"%s\", not \"%s\"", message, kiln_site_error(site));
}

static kiln_site *site_of_strings(const char *function, int argc) {
    const kiln_argument column = {.type = test_type("string")};
    return test_bound_site(function, argc, (kiln_argument[]){column, column, column});
}

Test(limits, bytes_in_a_result) {
    kiln_site *site = site_of_strings("nvl2", 3);
    kiln_value huge = untouched_string((size_t)KILN_MAX_BYTES + 1);
    kiln_value result;
    expect_refusal(site, kiln_site_evaluate(site, (kiln_value[]){huge, huge, huge}, &result),
                   "nvl2: a row, result or group would pass the limit of 1073741824 bytes");
}

Test(limits, bytes_in_a_group) {
    kiln_site *site = site_of_strings("collect", 1);
    kiln_value huge = untouched_string((size_t)KILN_MAX_BYTES + 1);
    expect_refusal(site, kiln_log_row(site, test_log(), &huge),
                   "collect: a row, result or group would pass the limit of 1073741824 bytes");
}

Test(limits, bytes_in_a_string) {
    kiln_site *site = test_site();
    kiln_buffer out = kiln_new_buffer(kiln_site_call(site));
    kiln_write_string(&out, untouched_string((size_t)KILN_MAX_BYTES + 1));
    expect_refusal(site, kiln_status_of(out.call), "limit of 1073741824 bytes");
}

Test(limits, memory_of_a_call) {
    kiln_site *site = test_site();
    cr_expect_null(kiln_allocate(kiln_site_call(site), 1, KILN_MAX_ARENA + 1));
    cr_expect(!allow_allocations(), "the system was asked");
    expect_refusal(site, kiln_status_of(kiln_site_call(site)), "at most 4 GiB");
}

Test(limits, elements) {
    expect_fails("sequence(0, 67108864)", "67108864 elements");
    expect_fails("sequence(-9223372036854775807, 9223372036854775807)", "67108864 elements");
}

Test(limits, nesting_of_types) {
    const char *call = "from_json('[]', '%s')";
    expect_gives(test_format(call, nested("array<", "int", ">", 99)), "[]");
    expect_fails(test_format(call, nested("array<", "int", ">", 101)), "more than 100 levels");
    expect_fails(test_format(call, repeated("array<", 100000)), "more than 100 levels");
}

Test(limits, length_of_a_type) {
    kiln_site *site = test_site();
    kiln_value text = untouched_string((1 << 20) + 1);
    const kiln_type *type = NULL;
    expect_refusal(site, kiln_parse_type(kiln_site_call(site), text.bytes, text.size, &type),
                   "limit of 1048576 bytes");
}

Test(limits, nesting_of_expressions) {
    expect_gives(nested("to_upper(", "'a'", ")", 99), "'A'");
    expect_fails(repeated("to_upper(", 100000), "more than 100 deep");
}

Test(limits, nesting_of_json) {
    const char *call = "from_json('{\"a\":%s}', 'struct<b:int>')";
    expect_gives(test_format(call, nested("[", "", "]", 1999)), "{b: NULL}");
    expect_fails(test_format(call, nested("[", "", "]", 2000)), "more than 2000 levels");
    expect_fails(test_format(call, repeated("[", 1000000)), "more than 2000 levels");
}

Test(limits, length_of_a_date_pattern) {
    expect_fails(test_format("date_format('1', '%s', 'y')", repeated("-", 10001)),
                 "longer than 10000 bytes");
}

Test(limits, size_of_a_regular_expression) {
    const char *call = "regexp_count('a', '%s')";
    expect_gives(test_format(call, nested("(", "a", ")", 100)), "1");
    expect_fails(test_format(call, nested("(", "a", ")", 101)), "too deeply nested");
    expect_fails(test_format(call, repeated("a", 65537)), "longer than the limit");
}

Test(limits, one_huge_row_does_not_pin_its_memory) {
    kiln_site *site = site_of_strings("to_upper", 1);
    kiln_value huge = kiln_c_string(repeated(repeated("a", 1 << 10), 5 << 10));
    kiln_value small = kiln_c_string("a");
    kiln_value result;
    allow_allocations();
    REQUIRE(site, kiln_site_evaluate(site, &huge, &result));
    cr_expect_geq(site->passing.total, huge.size);
    REQUIRE(site, kiln_site_evaluate(site, &small, &result));
    cr_expect_leq(site->passing.total, 4 << 20);
}

Test(limits, a_site_keeps_nothing_of_its_groups) {
    kiln_site *site = site_of_strings("collect", 1);
    kiln_value item = kiln_c_string("item");
    size_t lasting = kiln_site_size(site);
    allow_allocations();
    bool succeeds = true;
    for (int group = 0; group < 20000 && succeeds; group++) {
        kiln_log log = {0};
        kiln_value result;
        succeeds = kiln_log_row(site, &log, &item) == KILN_OK &&
                   kiln_log_result(site, &log, &result) == KILN_OK;
        kiln_log_free(&log);
    }
    cr_expect(succeeds, "%s", kiln_site_error(site));
    cr_expect_eq(kiln_site_size(site), lasting);
    cr_expect_leq(site->passing.total, 4096);
}
