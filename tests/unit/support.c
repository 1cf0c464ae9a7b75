#include "tests/unit/support.h"

#include "core/descriptor.h"
#include "core/expression.h"
#include "core/registry.h"
#include "tests/unit/harness/harness.h"

#include <stdarg.h>
#include <stdio.h>

/* It holds the test's strings and types, and frees its other sites. */
static kiln_site *keeper;

static kiln_site *new_site(void) {
    kiln_site *site = kiln_site_new();
    cr_assert_not_null(site);
    return site;
}

static kiln_call *keepers_call(void) {
    if (keeper == NULL)
        keeper = new_site();
    return kiln_site_call(keeper);
}

void release_test_memory(void) {
    if (keeper != NULL)
        kiln_site_free(keeper);
    keeper = NULL;
}

static void free_site(void *site) {
    kiln_site_free(site);
}

kiln_site *test_site(void) {
    kiln_site *site = new_site();
    REQUIRE(keeper, kiln_defer(keepers_call(), free_site, site));
    return site;
}

kiln_call *test_call(void) {
    return kiln_site_call(test_site());
}

static void free_log(void *log) {
    kiln_log_free(log);
}

kiln_site *test_bound_site(const char *function, int argc, const kiln_argument *arguments) {
    kiln_site *site = test_site();
    REQUIRE(site, kiln_site_bind(site, kiln_find_function(function)->function, argc, arguments));
    return site;
}

kiln_log *test_log(void) {
    kiln_log *log = kiln_allocate_zeros(keepers_call(), 1, sizeof *log);
    REQUIRE(keeper, kiln_defer(keepers_call(), free_log, log));
    return log;
}

const kiln_type *test_type(const char *name) {
    const kiln_type *type = NULL;
    REQUIRE(keeper, kiln_parse_type(keepers_call(), name, strlen(name), &type));
    return type;
}

const char *test_literal(kiln_value value, const kiln_type *type) {
    kiln_buffer out = kiln_new_buffer(keepers_call());
    kiln_write_literal(&out, value, type);
    return kiln_buffer_c_string(&out);
}

const char *test_format(const char *format, ...) {
    va_list details;
    va_start(details, format);
    size_t size = (size_t)vsnprintf(NULL, 0, format, details) + 1;
    va_end(details);
    char *text = kiln_allocate(keepers_call(), size, 1);
    cr_assert_not_null(text);
    va_start(details, format);
    vsnprintf(text, size, format, details);
    va_end(details);
    return text;
}

uint64_t test_random(uint64_t limit) {
    static kiln_uint128 state = 20240229;
    state = state * UINT64_C(0xDA942042E4DD58B5) + 1;
    return (uint64_t)(state >> 64) % limit;
}

static const char *describe(const char *expression, const char *over) {
    return over == NULL ? expression : test_format("%s over %s", expression, over);
}

void expect_example(kiln_example example) {
    kiln_site *site = new_site();
    kiln_status status = kiln_check_example(kiln_site_call(site), &example);
    cr_expect(status == KILN_OK, "%.500s %s", describe(example.call, example.over),
              kiln_site_error(site));
    kiln_site_free(site);
}

void expect_gives_over(const char *expression, const char *over, const char *gives) {
    expect_example((kiln_example){expression, over, .gives = gives});
}

void expect_fails_over(const char *expression, const char *over, const char *part_of_error) {
    expect_example((kiln_example){expression, over, .fails = part_of_error});
}

void expect_gives(const char *expression, const char *gives) {
    expect_gives_over(expression, NULL, gives);
}

void expect_fails(const char *expression, const char *part_of_error) {
    expect_fails_over(expression, NULL, part_of_error);
}

void expect_type(const char *expression, const char *type) {
    kiln_site *site = test_site();
    kiln_expression *compiled = NULL;
    REQUIRE(site, kiln_compile_expression(kiln_site_call(site), expression, NULL, &compiled));
    const char *name = kiln_type_name(kiln_site_call(site), kiln_expression_type(compiled));
    cr_expect(strcmp(name, type) == 0, "%s should be %s, but is %s", expression, type, name);
}
