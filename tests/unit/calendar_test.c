#include "tests/unit/support.h"

#include <time.h>

Test(calendar, agrees_with_libc_for_two_eras_around_year_0_and_1970) {
    static const int64_t middles[] = {-719528, 0};
    for (size_t i = 0; i < COUNT_OF(middles); i++) {
        for (int64_t days = middles[i] - 146097; days <= middles[i] + 146097; days++) {
            time_t seconds = days * KILN_SECONDS_A_DAY;
            struct tm wanted;
            gmtime_r(&seconds, &wanted);
            kiln_civil civil = kiln_civil_from_days(days);
            if (civil.year != wanted.tm_year + 1900 || civil.month != wanted.tm_mon + 1 ||
                civil.day != wanted.tm_mday || kiln_days_from_civil(civil) != days ||
                !kiln_is_real_day(civil))
                cr_assert_fail("day %lld is wrong", (long long)days);
        }
    }
}

Test(calendar, holds_at_the_ends_of_64_bits) {
    cr_expect_eq(kiln_days_from_civil(kiln_civil_from_days(INT64_MAX)), INT64_MAX);
    cr_expect_eq(kiln_days_from_civil(kiln_civil_from_days(INT64_MIN + 1)), INT64_MIN + 1);
    cr_expect_eq(kiln_days_from_civil((kiln_civil){INT64_MAX, 12, 31}), INT64_MAX);
    cr_expect_eq(kiln_days_from_civil((kiln_civil){INT64_MIN, 1, 1}), INT64_MIN);
    cr_expect_str_eq(test_literal(kiln_timestamp(INT64_MAX, 0), NULL),
                     "'292277026596-12-04 15:30:07'");
    cr_expect_str_eq(test_literal(kiln_timestamp(INT64_MIN, 0), NULL),
                     "'-292277022657-01-27 08:29:52'");
}

Test(calendar, parses_only_a_full_and_real_date) {
    static const char *const refused[] = {"",           "2020-1-2",   "2020-01-2 ", "2023-02-29",
                                          "1900-02-29", "2020-00-10", "2020-13-01", "2020-04-31",
                                          "2020-01-00", "2020/01/02", "2020-01-021"};
    int64_t days = 0;
    for (size_t i = 0; i < COUNT_OF(refused); i++)
        cr_expect(!kiln_parse_date(kiln_c_string(refused[i]), &days), "took %s", refused[i]);
    cr_assert(kiln_parse_date(kiln_c_string("2000-02-29"), &days));
    cr_expect_eq(days, 11016);
}

Test(calendar, add_days_spans_every_int) {
    expect_gives("add_days('99991231', 1)", "'100000101'");
    expect_gives("add_days('19700101', 2147483647)", "'58815800711'");
    expect_fails("add_days('99991231', -2147483648)", "before year 1");
    expect_fails("add_days('00001231', 1)", "no such day");
    expect_fails("add_days('202401', 1)", "YYYYMMDD");
    expect_fails("add_days('202401011', 1)", "YYYYMMDD");
}
