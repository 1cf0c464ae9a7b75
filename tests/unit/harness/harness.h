/* The tests that every function gets without asking. */
#ifndef KILN_TESTS_HARNESS_H
#define KILN_TESTS_HARNESS_H

#include "core/registry.h"
#include "tests/unit/support.h"

/* Its doc, signatures and examples. */
void check_descriptor(const kiln_function *function);

/* Its files in tests/cases. */
void check_cases(const kiln_function *function);

/* Any file of cases, whatever functions it calls. */
void check_case_file(const char *path);

/* That it agrees with itself, however its rows are split. */
void check_aggregate(const kiln_function *function);

/* That hostile arguments and corrupt partial results do no harm. */
void check_bad_input(const kiln_function *function);

/* That its examples survive the failure of any one allocation. */
void check_allocation_failures(const kiln_function *function);

void release_test_memory(void);

/* Equal, with doubles within a relative `tolerance`. */
bool are_alike(kiln_value a, kiln_value b, double tolerance);

/* The same for two arrays whose elements may be in any order. */
bool are_alike_in_any_order(kiln_value a, kiln_value b, double tolerance);

/* Whether two approximate results for these `rows`, an array of arrays, are near each other. */
bool are_close(kiln_value a, kiln_value b, kiln_value rows);

#endif
