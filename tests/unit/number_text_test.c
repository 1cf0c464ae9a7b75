#include "tests/unit/support.h"

#include <float.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum { ROUNDS = 20000 };

static kiln_call *scratch;

static void open_scratch(void) {
    scratch = test_call();
}

TestSuite(number_text, .init = open_scratch);

static const char *double_text(double real) {
    kiln_buffer out = kiln_new_buffer(scratch);
    kiln_write_double(&out, real);
    return kiln_buffer_c_string(&out);
}

static const char *float_text(float real) {
    kiln_buffer out = kiln_new_buffer(scratch);
    kiln_write_float(&out, real);
    return kiln_buffer_c_string(&out);
}

static uint64_t bits_of(double real) {
    uint64_t bits;
    memcpy(&bits, &real, sizeof bits);
    return bits;
}

static double any_finite_double(void) {
    uint64_t bits = test_random(UINT64_MAX) % bits_of(INFINITY);
    double real;
    memcpy(&real, &bits, sizeof real);
    return real;
}

static void check_reading(const char *text) {
    double real = NAN;
    if (!kiln_parse_double(kiln_c_string(text), &real) ||
        bits_of(real) != bits_of(strtod(text, NULL)))
        cr_assert_fail("%s was read as %a", text, real);
}

static int count_significant_digits(const char *text) {
    int count = 0, zeros = 0;
    for (text += strspn(text, "0."); *text != '\0' && *text != 'E'; text++) {
        count += *text != '.';
        zeros = *text == '0' || *text == '.' ? zeros + (*text == '0') : 0;
    }
    return count - zeros;
}

static double read_back(const char *text, bool is_float) {
    return is_float ? strtof(text, NULL) : strtod(text, NULL);
}

/* It must read back, with no digit to spare, and be the nearest of its length that does. */
static void check_printing(double real, bool is_float) {
    const char *text = is_float ? float_text((float)real) : double_text(real);
    int count = count_significant_digits(text);
    char shorter[40], nearest[40];
    (void)snprintf(shorter, sizeof shorter, "%.*e", count - 2, real);
    (void)snprintf(nearest, sizeof nearest, "%.*e", count < 2 ? 1 : count - 1, real);
    if (read_back(text, is_float) != real || (count > 2 && read_back(shorter, is_float) == real) ||
        (read_back(nearest, is_float) == real && strtold(nearest, NULL) != strtold(text, NULL)))
        cr_assert_fail("%a was printed as %s", real, text);
}

Test(number_text, doubles_are_laid_out_as_in_java) {
    const char *texts[] = {"1.0",       "100.0",  "0.001",    "9999999.0", "1.0E7",
                           "9.9E-4",    "-12.5",  "0.0",      "-0.0",      "1.23456789125E8",
                           "2.0E23",    "1.0E23", "4.9E-324", "9.9E-324",  "1.7976931348623157E308",
                           "-Infinity", "NaN",    "Infinity"};
    for (size_t i = 0; i < COUNT_OF(texts); i++)
        cr_expect_str_eq(double_text(strtod(texts[i], NULL)), texts[i]);
    cr_expect_str_eq(float_text(0.1F), "0.1");
    cr_expect_str_eq(float_text(FLT_MAX), "3.4028235E38");
    cr_expect_str_eq(float_text(FLT_TRUE_MIN), "1.4E-45");
}

Test(number_text, printing_is_shortest_and_nearest) {
    for (int exponent = -1074; exponent < 1024; exponent++)
        check_printing(ldexp(1, exponent), false);
    for (int exponent = -149; exponent < 128; exponent++)
        check_printing(ldexp(1, exponent), true);
    for (int i = 1; i < ROUNDS; i++) {
        check_printing(any_finite_double(), false);
        check_printing((double)(1 + test_random(100000000)) / 1000, false);
        check_printing(DBL_TRUE_MIN * i, false);
        check_printing(ldexpf((float)(1 + test_random(1 << 24)), (int)test_random(253) - 149),
                       true);
    }
}

Test(number_text, reading_agrees_with_strtod) {
    char text[64];
    for (int i = 0; i < ROUNDS; i++) {
        (void)snprintf(text, sizeof text, "%.*e", (int)test_random(25), any_finite_double());
        check_reading(text);
        (void)snprintf(text, sizeof text, "-%a", any_finite_double());
        check_reading(text);
        (void)snprintf(text, sizeof text, "%llue%d",
                       (unsigned long long)(test_random(UINT64_MAX) >> test_random(64)),
                       (int)(i % 2 == 0 ? test_random(700) - 360 : test_random(50) - 25));
        check_reading(text);
    }
}

Test(number_text, midpoints_go_to_even_unless_a_far_digit_decides) {
    enum { DIGITS = 900 };
    char text[DIGITS + 16];
    for (int i = 0; i < ROUNDS / 20; i++) {
        double real = i % 2 == 0 ? any_finite_double() : (double)test_random(UINT64_MAX);
        long double midpoint = ((long double)real + nextafter(real, INFINITY)) / 2;
        (void)snprintf(text, sizeof text, "%.*Le", DIGITS, midpoint);
        check_reading(text);
        text[DIGITS] = '1';
        check_reading(text);
        (void)snprintf(text, sizeof text, "%.0Lf", midpoint);
        check_reading(text);
    }
}

Test(number_text, reading_takes_what_java_takes) {
    const char *good[] = {" 1.5\t",
                          "+.5",
                          "5.",
                          "1e400",
                          "1e-400",
                          "0e999",
                          "1e99999999999999999999",
                          "2.5d",
                          "2F",
                          "0X.8p1",
                          "0x1p-1f",
                          "-Infinity",
                          "1.7976931348623159e308"};
    for (size_t i = 0; i < COUNT_OF(good); i++)
        check_reading(good[i]);

    const char *bad[] = {"",    " ",    ".",   "-",   "e5",  "1e",  "1e+", "1,5",  "1 2",
                         "0x1", "0xp1", "inf", "nan", "--1", "1dd", "d",   "NaNd", "1..2"};
    double real;
    for (size_t i = 0; i < COUNT_OF(bad); i++)
        cr_expect_not(kiln_parse_double(kiln_c_string(bad[i]), &real), "%s", bad[i]);
    cr_expect(kiln_parse_double(kiln_c_string("NaN"), &real) && isnan(real));
}

Test(number_text, integers_agree_with_printf) {
    for (int i = 0; i < ROUNDS; i++) {
        int64_t integer =
            i < 2 ? (int64_t)((uint64_t)INT64_MAX + i) : (int64_t)test_random(UINT64_MAX) >> i % 64;
        char expected[24];
        (void)snprintf(expected, sizeof expected, "%lld", (long long)integer);
        kiln_buffer out = kiln_new_buffer(scratch);
        kiln_write_integer(&out, integer);
        int64_t read = 0;
        if (strcmp(kiln_buffer_c_string(&out), expected) != 0 ||
            !kiln_parse_integer(kiln_c_string(expected), &read) || read != integer)
            cr_assert_fail("%s", expected);
    }
}

Test(number_text, integers_that_do_not_fit_are_refused) {
    const char *bad[] = {"",
                         "-",
                         "+",
                         "1.0",
                         " 1",
                         "9223372036854775808",
                         "-9223372036854775809",
                         "18446744073709551617"};
    int64_t integer;
    for (size_t i = 0; i < COUNT_OF(bad); i++)
        cr_expect_not(kiln_parse_integer(kiln_c_string(bad[i]), &integer), "%s", bad[i]);
    cr_expect(kiln_parse_integer(kiln_c_string("+000000000000000000000007"), &integer) &&
              integer == 7);
}

Test(number_text, padding_never_cuts) {
    kiln_buffer out = kiln_new_buffer(scratch);
    kiln_write_padded(&out, 7, 3);
    kiln_write_padded(&out, UINT64_MAX, 2);
    cr_expect_str_eq(kiln_buffer_c_string(&out), "00718446744073709551615");
}
