#include "tests/unit/support.h"

#include <pthread.h>

static kiln_value repeated(const char *piece, size_t times, const char *end) {
    kiln_buffer out = kiln_new_buffer(test_call());
    for (size_t i = 0; i < times; i++)
        kiln_write_c_string(&out, piece);
    kiln_write_c_string(&out, end);
    return kiln_buffer_string(&out);
}

/* The count or the error, of a second row: only then is the pattern machine code. */
static const char *count_matches(kiln_value text, const char *pattern) {
    const kiln_argument arguments[] = {{.type = test_type("string")},
                                       {.type = test_type("string")}};
    kiln_site *site = test_bound_site("regexp_count", 2, arguments);
    kiln_value count;
    kiln_value row[] = {kiln_c_string(""), kiln_c_string(pattern)};
    if (kiln_site_evaluate(site, row, &count) != KILN_OK)
        return kiln_site_error(site);
    row[0] = text;
    if (kiln_site_evaluate(site, row, &count) != KILN_OK)
        return kiln_site_error(site);
    return test_literal(count, NULL);
}

static void expect_refusal(kiln_value text, const char *pattern, const char *reason) {
    const char *answer = count_matches(text, pattern);
    cr_expect(strstr(answer, reason) != NULL, "%s gave %s", pattern, answer);
}

Test(regex, exponential_backtracking_is_stopped) {
    expect_refusal(repeated("a", 60, "!"), "(a|aa)+$", "backtracks too much");
    expect_refusal(repeated("a", 60, "!"), "(*NO_JIT)(a|aa)+$", "backtracks too much");
}

Test(regex, work_spread_over_many_starts_is_stopped) {
    expect_refusal(repeated("a", 1000000, ""), "(?=a*+b)|a", "backtracks too much");
}

Test(regex, long_texts_and_deep_repeats_are_matched) {
    cr_expect_str_eq(count_matches(repeated("ab 12 ", 200000, ""), "\\d+"), "200000");
    cr_expect_str_eq(count_matches(repeated("ab", 4000, "c"), "(a|b)*c"), "1");
    cr_expect_str_eq(count_matches(repeated("ab", 200000, "c"), "(a|b)*c"), "1");
}

Test(regex, a_search_keeps_its_place_when_it_becomes_watched) {
    const char *text = test_format("c c %.8000sc c", repeated("ab", 4000, "").bytes);
    cr_expect_str_eq(count_matches(kiln_c_string(text), "(a|b)*c"), "4");
}

static void *nest_deeply(void *unused) {
    const char *opening = test_format("%.100s", repeated("(", 100, "").bytes);
    const char *pattern = test_format("%sa%.200s", opening, repeated(")+", 100, "").bytes);
    cr_expect_str_eq(count_matches(kiln_c_string("a"), pattern), "1");
    expect_refusal(kiln_c_string("a"), test_format("(%s)", pattern), "too deeply nested");
    cr_expect_str_eq(count_matches(repeated("a", 10000, ""), "^(a(?1)?)"), "1");
    return unused;
}

Test(regex, a_small_stack_is_enough) {
    pthread_attr_t attributes;
    pthread_t thread;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, 160 << 10);
    cr_assert(pthread_create(&thread, &attributes, nest_deeply, NULL) == 0);
    pthread_join(thread, NULL);
    pthread_attr_destroy(&attributes);
}

Test(regex, broken_text_reads_as_replacement_characters) {
    cr_expect_str_eq(count_matches(kiln_c_string("a\xFF\xE6\x97z\xF0\x9F"), "\\uFFFD"), "3");
    cr_expect_str_eq(count_matches(kiln_c_string("\x80\xC3"), ""), "3");
    cr_expect_str_eq(count_matches(kiln_c_string("a\xFF"), "\xFE"), "1");
}

Test(regex, what_would_be_misread_is_refused) {
    expect_refusal(kiln_c_string("a"), "[a-z&&[^b]]", "&& in a class");
    expect_refusal(kiln_c_string("a"), "[a[^b]]", "inside a class");
    expect_refusal(kiln_c_string("a"), "[[:alpha:]]", "inside a class");
    expect_refusal(kiln_c_string("a"), "(?iU)\\w", "flag U");
    const char *invalid[] = {"\\C",
                             "(?d)a",
                             "\\N{DIGIT ONE}",
                             "\\uD83D",
                             "\\p{InGreek}",
                             "\\p{javaLowerCase}",
                             "\\p{IsLetter}",
                             "(?<=a+)b",
                             "[a",
                             "\\",
                             "\\u12",
                             "\\p{"};
    for (size_t i = 0; i < COUNT_OF(invalid); i++)
        expect_refusal(kiln_c_string("a"), invalid[i], "does not compile");
}
