#include "tests/unit/support.h"

#include <stdlib.h>

static void expect_cast(const char *value, const char *type, const char *gives) {
    expect_gives(test_format("cast(%s as %s)", value, type), gives);
}

Test(cast, integers_wrap_and_doubles_clamp) {
    expect_cast("200", "tinyint", "-56");
    expect_cast("4294967297", "int", "1");
    expect_cast("-2.9D", "int", "-2");
    expect_cast("1e10", "int", "2147483647");
    expect_cast("1e10", "smallint", "-1");
    expect_cast("9223372036854775808D", "bigint", "9223372036854775807");
    expect_cast("-1e300", "bigint", "-9223372036854775808");
    expect_cast("cast('NaN' as double)", "int", "0");
    expect_cast("-127.9", "tinyint", "-127");
    expect_cast("128.5", "tinyint", "NULL");
    expect_cast("true", "double", "1.0");
}

Test(cast, unreadable_text_is_null) {
    expect_cast("' -12.9 '", "int", "-12");
    expect_cast("'-.5'", "int", "0");
    expect_cast("'128'", "tinyint", "NULL");
    expect_cast("'1e3'", "int", "NULL");
    expect_cast("'1.2.3'", "int", "NULL");
    expect_cast("''", "bigint", "NULL");
    expect_cast("'9223372036854775808'", "bigint", "NULL");
    expect_cast("' 2e3 '", "double", "2000.0");
    expect_cast("'two'", "float", "NULL");
}

Test(cast, booleans) {
    expect_gives_over("cast(x as boolean)", "'', 'FALSE', 'off', 'no', '0', 'true', 'other'",
                      "false; false; false; false; false; true; true");
    expect_gives_over("cast(x as boolean)", "0.0, 0.001, -1.0", "false; true; true");
    expect_cast("false", "string", "'false'");
}

Test(cast, decimals_round_halves_away_from_zero) {
    expect_gives_over("cast(x as decimal(3,1))", "1.25, -1.25, 1.249, -0.04, 99.94, 99.95",
                      "1.3; -1.3; 1.2; 0; 99.9; NULL");
    expect_gives_over("cast(x as decimal(3,1))",
                      "'1.25', '-.05', '0.005', '+000012.', '125e-2', '1E1', '99.95', '100'",
                      "1.3; -0.1; 0; 12; 1.3; 10; NULL; NULL");
    expect_gives_over("cast(x as decimal(3,1))", "'', '.', '-', '1e', 'e1', '1x', '1..', 'NaN'",
                      "NULL; NULL; NULL; NULL; NULL; NULL; NULL; NULL");
    expect_cast("1.005D", "decimal(3,2)", "1.01");
    expect_cast("cast(0.1 as float)", "decimal(20,19)", "0.1");
}

Test(cast, decimals_reach_38_digits) {
    const char *nines = "99999999999999999999999999999999999999";
    expect_cast(nines, "decimal(38,0)", nines);
    expect_cast(nines, "decimal(38,38)", "NULL");
    expect_cast(test_format("'%s9'", nines), "decimal(38,0)", "NULL");
    expect_cast(test_format("'%s.5'", nines), "decimal(38,0)", "NULL");
    expect_cast(test_format("'-.%s4'", nines), "decimal(38,38)", test_format("-0.%s", nines));
    expect_cast(test_format("0.%s", nines), "decimal(1,0)", "1");
    expect_gives_over(
        "cast(x as decimal(38,2))",
        "'0e99999999999999999999', '1e99999999999999999999', '9e-99999999999999999999'",
        "0; NULL; 0");
}

Test(cast, decimals_become_the_nearest_double_or_float) {
    kiln_site *site = test_site();
    for (int round = 0; round < 2000; round++) {
        kiln_int128 unscaled = (kiln_int128)test_random(INT64_MAX) * test_random(INT64_MAX);
        kiln_value number;
        unscaled >>= test_random(126);
        REQUIRE(site, kiln_decimal(kiln_site_call(site), round % 2 ? unscaled : -unscaled,
                                   (int)test_random(KILN_MAX_PRECISION + 1), &number));
        const char *text = test_literal(number, NULL);
        if (kiln_as_double(number) != strtod(text, NULL))
            cr_assert_fail("%s became %.17g", text, kiln_as_double(number));
    }
    /* Just above the middle of two floats, where going by way of a double rounds down. */
    expect_cast("16777217.000000000001", "float", "1.6777218E7");
    expect_cast("'16777217.000000000001'", "float", "1.6777218E7");
    expect_cast("'-16777218.999999999999'", "float", "-1.6777218E7");
    expect_cast("'16777217'", "float", "1.6777216E7");
}

Test(cast, varchar_and_char_are_cut_by_characters) {
    expect_cast("'żółw'", "varchar(3)", "'żół'");
    expect_cast("'a  b'", "varchar(3)", "'a  '");
    expect_cast("'a  b'", "char(3)", "'a'");
    expect_cast("12345", "char(2)", "'12'");
    expect_cast("'é'", "binary", "X'C3A9'");
    expect_cast("unhex('C3A9')", "string", "'é'");
}

Test(cast, dates_and_timestamps) {
    expect_gives_over("cast(x as date)",
                      "'2020-1-2', ' 1969-12-31 23:59:59 ', '2023-02-29', '20200102'",
                      "'2020-01-02'; '1969-12-31'; NULL; NULL");
    expect_gives_over("cast(x as timestamp)",
                      "'2020-01-02', '2020-01-02T03:04:05.060', '2020-01-02 24:00:00'",
                      "'2020-01-02 00:00:00'; '2020-01-02 03:04:05.06'; NULL");
    expect_cast("timestamp '1969-12-31 23:59:59.5'", "date", "'1969-12-31'");
    expect_cast("'2020-01-02T03:04:05Z'", "date", "'2020-01-02'");
    expect_cast("date '2020-01-02'", "timestamp", "'2020-01-02 00:00:00'");
    expect_cast("timestamp '1969-12-31 23:59:59.25'", "bigint", "-1");
    expect_cast("timestamp '1969-12-31 23:59:59.25'", "double", "-0.75");
    expect_cast("-1", "timestamp", "'1969-12-31 23:59:59.999'");
    expect_cast("-1.25D", "timestamp", "'1969-12-31 23:59:58.75'");
    expect_cast("1e300", "timestamp", "NULL");
}

Test(cast, instants_and_intervals) {
    expect_gives_over(
        "cast(x as timestamp with local time zone)",
        "'2020-01-02 03:04:05 UTC', '2020-01-02T03:04:05.5+01:30', '2020-01-02 -0100'",
        "'2020-01-02 03:04:05.0 UTC'; '2020-01-02 01:34:05.5 UTC'; "
        "'2020-01-02 01:00:00.0 UTC'");
    expect_gives_over("cast(x as interval_year_month)", "'1-2', '-0-11', '1-12'",
                      "'1-2'; '-0-11'; NULL");
    expect_gives_over("cast(x as interval_day_time)", "'1 2:3:4', '-0 00:00:00.25', '1'",
                      "'1 02:03:04.000000000'; '-0 00:00:00.250000000'; NULL");
}

Test(cast, refuses_what_hive_refuses) {
    expect_fails("cast(1 as date)", "cannot cast int to date");
    expect_fails("cast(1 as binary)", "cannot cast int to binary");
    expect_fails("cast(array(1) as string)", "cannot cast array<int> to string");
    expect_type("cast(NULL as map<string,array<decimal(5,2)>>)", "map<string,array<decimal(5,2)>>");
}
