/* What unit tests share. A failed expectation is reported, and the test goes on. */
#ifndef KILN_TESTS_SUPPORT_H
#define KILN_TESTS_SUPPORT_H

#include "core/site.h"

#include <criterion/criterion.h>

#define COUNT_OF(array) (sizeof(array) / sizeof *(array))

/* Ends the test unless `step`, which works in `site`, succeeds. */
#define REQUIRE(site, step) cr_assert((step) == KILN_OK, "%s: %s", #step, kiln_site_error(site))

/* A new site, or the call of one, which lasts until the test ends. */
kiln_site *test_site(void);
kiln_call *test_call(void);
kiln_site *test_bound_site(const char *function, int argc, const kiln_argument *arguments);

/* These last until the test ends, too. */
kiln_log *test_log(void);
const kiln_type *test_type(const char *name);
const char *test_literal(kiln_value value, const kiln_type *type);
const char *test_format(const char *format, ...) __attribute__((format(printf, 1, 2)));

/* Seeded alike in every test, so that a failure repeats. From 0 to `limit` - 1. */
uint64_t test_random(uint64_t limit);

/* The arguments are those of a kiln_example. */
void expect_example(kiln_example example);
void expect_gives(const char *expression, const char *gives);
void expect_fails(const char *expression, const char *part_of_error);
void expect_gives_over(const char *expression, const char *over, const char *gives);
void expect_fails_over(const char *expression, const char *over, const char *part_of_error);

/* `type` is in Hive's notation. */
void expect_type(const char *expression, const char *type);

#endif
