#include "tests/unit/support.h"

#include <math.h>
#include <stdlib.h>

#define ONE "000000000000F03F"
#define TWO_AND_A_HALF "0000000000000440"
#define THREE "0000000000000840"
#define TEN "0000000000002440"
#define NOT_A_NUMBER "000000000000F87F"

static const char documented[] = "4B54440102000000" ONE ONE "00" TWO_AND_A_HALF THREE "00";
static const char mixed[] = "4B54440103000000" ONE ONE "00" THREE THREE "01" TEN ONE "00";

static const char *quantile_of(const char *hex, double p) {
    return test_format("value_at_quantile(unhex('%s'), %f)", hex, p);
}

Test(digest, writes_the_documented_bytes) {
    const char *is_documented = "array_position(array(%s), unhex('%s'))";
    expect_gives_over(test_format(is_documented, "tdigest_agg(x)", documented), "2.5, 1, 2.5, 2.5",
                      "1");
    expect_gives_over(test_format(is_documented, "tdigest_agg(x, w)", documented),
                      "(2.5, 3), (1, 1), (7, 0), (8, -1), (cast('NaN' AS double), 1)", "1");
}

Test(digest, reads_version_1) {
    expect_gives(quantile_of(documented, 0), "1.0");
    expect_gives(quantile_of(documented, 0.25), "2.125");
    expect_gives(quantile_of(documented, 0.5), "2.5");
    expect_gives(quantile_of(mixed, 0.25), "2.0");
    expect_gives(quantile_of(mixed, 0.5), "3.0");
    expect_gives(quantile_of(mixed, 0.75), "6.5");
    expect_gives(quantile_of(mixed, 1), "10.0");
}

Test(digest, refuses_damaged_bytes) {
    for (int digits = 0; mixed[digits] != '\0'; digits += 2)
        expect_fails(quantile_of(test_format("%.*s", digits, mixed), 0.5), "t-digest");
    expect_fails(quantile_of("4B54440201000000" ONE ONE "00", 0.5), "version 2");
    const char *corrupt[] = {"4B54440100000000",
                             "4B544401FFFFFFFF" ONE ONE "00",
                             "4B54440101000000" ONE ONE "0000",
                             "4B54440101000000" ONE ONE "02",
                             "4B54440101000000" ONE "000000000000000000",
                             "4B54440101000000" ONE NOT_A_NUMBER "00",
                             "4B54440101000000" NOT_A_NUMBER ONE "00",
                             "4B54440102000000" TEN ONE "00" ONE ONE "00"};
    for (size_t i = 0; i < COUNT_OF(corrupt); i++)
        expect_fails(quantile_of(corrupt[i], 0.5), "corrupt");
}

Test(digest, keeps_its_ends_under_huge_weights) {
    const char *rows = "(1, 1), (2, 9223372036854775807), (2, 9223372036854775807), (3, 1)";
    expect_gives_over("value_at_quantile(tdigest_agg(x, w), 0)", rows, "1.0");
    expect_gives_over("value_at_quantile(tdigest_agg(x, w), 1)", rows, "3.0");
}

static double estimate(kiln_value digest, double p) {
    const kiln_argument arguments[] = {{.type = test_type("binary")},
                                       {.type = test_type("double")}};
    kiln_site *site = test_bound_site("value_at_quantile", 2, arguments);
    kiln_value result;
    REQUIRE(site, kiln_site_evaluate(site, (kiln_value[]){digest, kiln_double(p)}, &result));
    return result.real;
}

/* The values are the cubes of 0 to COUNT - 1, so a value's rank is its cube root. */
Test(digest, has_a_small_rank_error_in_any_order_and_split) {
    enum { COUNT = 50000 };
    const int64_t strides[] = {1, COUNT - 1, 7919};
    const int64_t task_sizes[] = {COUNT, 7000, 100};
    const double quantiles[] = {0, 0.001, 0.01, 0.25, 0.5, 0.9, 0.99, 0.999, 1};
    for (size_t trial = 0; trial < COUNT_OF(strides) * COUNT_OF(task_sizes); trial++) {
        kiln_site *builder =
            test_bound_site("tdigest_agg", 1, &(kiln_argument){.type = test_type("double")});
        kiln_site *merger =
            test_bound_site("tdigest_merge", 1, &(kiln_argument){.type = test_type("binary")});
        kiln_log *task = test_log();
        kiln_log *whole = test_log();
        kiln_value digest;
        for (int64_t i = 1; i <= COUNT; i++) {
            kiln_value x = kiln_double(pow((double)(i * strides[trial % 3] % COUNT), 3));
            REQUIRE(builder, kiln_log_row(builder, task, &x));
            if (i % task_sizes[trial / 3] != 0 && i < COUNT)
                continue;
            REQUIRE(builder, kiln_log_result(builder, task, &digest));
            REQUIRE(merger, kiln_log_row(merger, whole, &digest));
            kiln_log_free(task);
        }
        REQUIRE(merger, kiln_log_result(merger, whole, &digest));
        cr_expect(digest.size < 9000, "%u bytes", digest.size);
        for (size_t i = 0; i < COUNT_OF(quantiles); i++) {
            double p = quantiles[i];
            double error = fabs(cbrt(estimate(digest, p)) / (COUNT - 1) - p);
            cr_expect(error <= 0.01 * sqrt(p * (1 - p)) + 1e-12, "off by %g at %g", error, p);
        }
    }
}
