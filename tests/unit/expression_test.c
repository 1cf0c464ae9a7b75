#include "core/expression.h"
#include "tests/unit/support.h"

Test(expression, types_literals_as_hive_does) {
    static const char *const literals[][3] = {
        {"1", "int", "1"},
        {"-2147483649", "bigint", "-2147483649"},
        {"9223372036854775808", "decimal(19,0)", "9223372036854775808"},
        {"1000000000000000000000000000000000000000", "double", "1.0E39"},
        {"1y", "tinyint", "1"},
        {"+1S", "smallint", "1"},
        {"1L", "bigint", "1"},
        {"010.50", "decimal(3,1)", "10.5"},
        {"-.05", "decimal(2,2)", "-0.05"},
        {"0.0", "decimal(1,0)", "0"},
        {"1.5e2BD", "decimal(3,0)", "150"},
        {"1.5D", "double", "1.5"},
        {"1e3", "double", "1000.0"},
        {"TRUE", "boolean", "true"},
        {"null", "void", "NULL"},
        {"DATE '2020-01-02'", "date", "'2020-01-02'"},
        {"timestamp'2020-01-02 03:04:05.60'", "timestamp", "'2020-01-02 03:04:05.6'"},
        {"array(1, 2L, NULL)", "array<bigint>", "[1, 2, NULL]"},
        {"map(1, 1, 2L, 2.5D, 1, 3)", "map<bigint,double>", "{1: 3.0, 2: 2.5}"},
    };
    for (size_t i = 0; i < COUNT_OF(literals); i++) {
        expect_type(literals[i][0], literals[i][1]);
        expect_gives(literals[i][0], literals[i][2]);
    }
}

Test(expression, reads_hives_escapes) {
    expect_gives("\"it's\" ' \\'\\\\'", "'it\\'s \\'\\\\'");
    expect_gives("'\\101\\u00e9\\uD83D\\uDE00\\uD83D\\q\\%\\0\\Z\\u12'",
                 "'Aé😀?q\\\\%\\u0000\\u001Au12'");
}

Test(expression, nests_calls_and_folds_constants) {
    expect_gives(" KILN_To_Upper ( (`stripports`('1.ab')) ) ; ", "'AB'");
    expect_gives("from_json('[1]', stripports('0.array<int>'))", "[1]");
    expect_fails("nvl2(1, 2, add_days('x', 1))", "add_days: 'x' is not a date");
}

Test(expression, runs_over_rows) {
    expect_gives_over("nvl2(b, `B`, a)", "('x', 'y'), (NULL, 'z')", "'x'; 'z'");
    expect_gives_over("x", "1, (2.5D)", "1.0; 2.5");
    expect_gives_over("x", "", "");
    expect_gives_over("7", "(), ()", "7; 7");
    expect_gives_over("numeric_range(n)", "2, NULL, 1", "0; 1; 0");
    expect_gives_over("collect(to_upper(x))", "'a', 'b'", "['A', 'B']");
    expect_gives_over("combine(collect(x), collect(y))", "(1, 3), (2, 4)", "[1, 2, 3, 4]");
    expect_gives_over("numeric_range(array_index(collect(x), -1))", "5, 2", "0; 1");
}

Test(expression, errors_give_position_and_cause) {
    static const char *const errors[][2] = {
        {"",
         "character 1 of the expression: expected a literal, a column or a call but found the end"},
        {"array('é' 2)", "character 11 of the expression: expected ',' or ')' but found '2)'"},
        {"1 + 2", "character 3 of the expression: expected the end but found '+ 2'"},
        {"array('a\\", "character 7 of the expression: the string has no closing quote"},
        {"`a", "no closing backquote"},
        {"128Y", "does not fit"},
        {"1.5L", "does not fit"},
        {"1x", "suffix"},
        {"date '2023-02-29'", "'2023-02-29' is not a date"},
        {"array(nope(1))", "character 7 of the expression: there is no function named 'nope'"},
        {"to_upper(abc)", "character 10 of the expression: there is no column named 'abc'"},
        {"array(nvl2(1))", "character 7 of the expression: nvl2"},
        {"cast(1 to int)", "character 8 of the expression: expected AS"},
        {"cast(1 as decimal(2,1)", "expected ')'"},
        {"map(1)", "each key needs a value"},
        {"named_struct('a')", "each name needs a value"},
        {"named_struct(1, 2)", "field's name"},
        {"array(numeric_range(1))", "cannot be an argument"},
        {"collect(collect(1))", "cannot be inside another"},
    };
    for (size_t i = 0; i < COUNT_OF(errors); i++)
        expect_fails(errors[i][0], errors[i][1]);
    expect_fails_over("struct(x, collect(x))", "1", "'x' is outside the aggregate");
    expect_fails_over("array(a, b)", "(1, 2), 3", "character 9 of the rows: the row has 1 value,");
    expect_fails_over("x", "1 2", "character 3 of the rows: expected ','");
    expect_fails_over("x", "collect(1)", "the rows must be constants");
}

Test(expression, refuses_deep_nesting) {
    static char parentheses[1 << 20];
    memset(parentheses, '(', sizeof parentheses - 1);
    expect_fails(parentheses, "nested more than 100 deep");
}

Test(expression, no_part_of_an_expression_is_one) {
    const char *whole =
        "map('a\\u00e9\\101', cast(-1.5e1BD as decimal(5,2)), date '2020-01-02', `x`)";
    for (int size = (int)strlen("map("); size < (int)strlen(whole); size++)
        expect_fails_over(test_format("%.*s", size, whole), "1", "");
}

static kiln_status expect_next(void *context, kiln_value result) {
    const char *const **wanted = context;
    cr_expect_str_eq(test_literal(result, NULL), **wanted);
    ++*wanted;
    return KILN_OK;
}

Test(expression, compiles_once_for_typed_columns) {
    static const char *const wanted[] = {"'20240102'", "'20240103'"};
    const char *const *next = wanted;
    kiln_site *site = test_site();
    kiln_expression *expression = NULL;
    REQUIRE(site, kiln_compile_expression(kiln_site_call(site), "add_days(day, n)",
                                          test_type("struct<n:tinyint,day:bigint>"), &expression));
    for (int n = 1; n <= 2; n++) {
        kiln_value row[] = {kiln_integer(n), kiln_integer(20240101)};
        REQUIRE(site, kiln_feed_expression(expression, row, expect_next, &next));
    }
    REQUIRE(site, kiln_finish_expression(expression, expect_next, &next));
    cr_expect_eq(next, wanted + COUNT_OF(wanted));
}
