/* Aggregates against plain models, and on ties that equality hides. */
#include "tests/unit/support.h"

#include <math.h>

static void expect_in_either_order(const char *call, const char *a, const char *b,
                                   const char *gives) {
    expect_gives_over(call, test_format("%s, %s", a, b), gives);
    expect_gives_over(call, test_format("%s, %s", b, a), gives);
}

Test(picking, equal_values_that_look_different_do_not_show_the_order_of_rows) {
    const char *plus = "cast('0' AS double)";
    const char *minus = "cast('-0' AS double)";
    expect_in_either_order("histogram(x)", plus, minus, "{0.0: 2}");
    expect_in_either_order("mode(array(x))", plus, minus, "[0.0]");
    expect_in_either_order("max_by(x, 1)", plus, minus, "0.0");
    expect_in_either_order("multimap_agg(x, x)", plus, minus, "{0.0: [0.0, -0.0]}");
    expect_in_either_order("min_by(m, 1)", "map(1, 0, 2, 0)", "map(2, 0, 1, 0)", "{1: 0, 2: 0}");
    expect_in_either_order("map_union_sum(m)", "map(2, 1)", "map(1, 1)", "{1: 1, 2: 1}");
}

Test(picking, only_the_total_must_fit) {
    expect_gives_over("map_union_sum(map(0, x))", "9223372036854775807, 5, -6",
                      "{0: 9223372036854775806}");
    const char *most = "99999999999999999999999999999999999999";
    expect_gives_over("map_union_sum(map(0, cast(x AS decimal(38,0))))",
                      test_format("'%s', '%s', '7', '-%s', '-%s'", most, most, most, most),
                      "{0: 7}");
}

static kiln_value result_of(kiln_site *site, kiln_log *log) {
    kiln_value result;
    REQUIRE(site, kiln_log_result(site, log, &result));
    return result;
}

static double random_double(void) {
    double size = ldexp((double)test_random(UINT64_C(1) << 53), (int)test_random(2045) - 1074);
    return test_random(2) == 0 ? size : -size;
}

/* One addition of doubles is rounded correctly, and noise that cancels must leave no trace. */
Test(picking, sums_of_doubles_are_rounded_once) {
    kiln_site *site =
        test_bound_site("map_union_sum", 1, &(kiln_argument){.type = test_type("map<int,double>")});
    kiln_log *log = test_log();
    for (int trial = 0; trial < 5000; trial++) {
        double a = random_double();
        double b = trial % 2 == 0 ? random_double() : ldexp(a / 3, -(int)test_random(70));
        double noise = random_double();
        const double terms[] = {noise, a, noise, -noise, b, -noise};
        for (size_t i = 0; i < COUNT_OF(terms); i++) {
            kiln_value entry[] = {kiln_integer(0), kiln_double(terms[i])};
            REQUIRE(site, kiln_log_row(site, log, (kiln_value[]){kiln_map(entry, 1)}));
            if (test_random(3) == 0)
                REQUIRE(site, kiln_log_fold(site, log));
        }
        double total = kiln_value_at(result_of(site, log), 0).real;
        cr_assert(total == a + b, "%a + %a gives %a", a, b, total);
        kiln_log_free(log);
    }
}

Test(picking, frequent_values_stay_within_the_error_bound) {
    enum { ROWS = 20000, VALUES = 1000, CAPACITY = 50 };
    const kiln_type *integer = test_type("int");
    const kiln_argument arguments[] = {{integer, true, kiln_integer(CAPACITY)},
                                       {.type = integer},
                                       {integer, true, kiln_integer(CAPACITY)}};
    kiln_site *site = test_bound_site("approx_most_frequent", 3, arguments);
    kiln_log *whole = test_log();
    kiln_log *task = test_log();
    int64_t counts[VALUES] = {0};
    for (int i = 1; i <= ROWS; i++) {
        int64_t x = (int64_t)test_random(1 + test_random(1 + test_random(1 + test_random(VALUES))));
        counts[x]++;
        REQUIRE(site, kiln_log_row(site, task,
                                   (kiln_value[]){kiln_null(), kiln_integer(x), kiln_null()}));
        if (test_random(500) > 0 && i < ROWS)
            continue;
        REQUIRE(site, kiln_log_fold(site, task));
        REQUIRE(site, kiln_log_partial(site, whole, task->bytes, task->size));
        kiln_log_free(task);
    }
    kiln_value top = result_of(site, whole);
    cr_assert(top.count == CAPACITY);
    for (uint32_t i = 0; i < top.count; i++) {
        int64_t *count = &counts[kiln_key_at(top, i).integer];
        int64_t excess = kiln_value_at(top, i).integer - *count;
        cr_expect(excess >= 0 && excess <= ROWS / CAPACITY, "off by %d", (int)excess);
        *count = 0;
    }
    for (int x = 0; x < VALUES; x++)
        cr_expect(counts[x] <= ROWS / CAPACITY, "%d is frequent but missing", x);
}

enum { EVENTS = 7, STEPS = 4, WINDOW = 4, TIME = 1, FIRST_STEP = 2 };

/* Tries every chain. */
static int longest_chain(kiln_value rows[EVENTS][FIRST_STEP + STEPS], int step, int64_t start,
                         int64_t now) {
    int longest = step;
    for (int i = 0; i < EVENTS && step < STEPS; i++) {
        int64_t time = rows[i][TIME].integer;
        if (!rows[i][FIRST_STEP + step].boolean ||
            (step > 0 && (time < now || time > start + WINDOW)))
            continue;
        int length = longest_chain(rows, step + 1, step == 0 ? time : start, time);
        longest = length > longest ? length : longest;
    }
    return longest;
}

Test(picking, a_funnel_finds_the_longest_chain) {
    kiln_argument arguments[FIRST_STEP + STEPS] = {
        {test_type("bigint"), true, kiln_integer(WINDOW)}, {.type = test_type("bigint")}};
    for (int step = 0; step < STEPS; step++)
        arguments[FIRST_STEP + step].type = test_type("boolean");
    kiln_site *site = test_bound_site("window_funnel", FIRST_STEP + STEPS, arguments);
    kiln_log *log = test_log();
    for (int trial = 0; trial < 2000; trial++) {
        kiln_value rows[EVENTS][FIRST_STEP + STEPS] = {0};
        for (int i = 0; i < EVENTS; i++) {
            rows[i][TIME] = kiln_integer((int64_t)test_random(12) - 6);
            for (int step = 0; step < STEPS; step++)
                rows[i][FIRST_STEP + step] = kiln_boolean(test_random(3) == 0);
            REQUIRE(site, kiln_log_row(site, log, rows[i]));
        }
        cr_assert(result_of(site, log).integer == longest_chain(rows, 0, 0, 0), "trial %d", trial);
        kiln_log_free(log);
    }
}
