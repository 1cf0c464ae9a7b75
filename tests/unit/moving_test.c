#include "core/registry.h"
#include "tests/unit/support.h"

#include <math.h>

enum { LONGEST = 40, TRIALS = 200 };

/* Far from zero, so that a careless formula loses the deviation. */
static const double offset = 1e12;

typedef struct statistics {
    int count;
    double mean;
    double deviation;
} statistics;

/* The plain way, with the offset taken off first. */
static statistics of_window(const kiln_value *xs, int end, int window) {
    int start = end - window < 0 ? 0 : end - window;
    int count = 0;
    double sum = 0;
    double squares = 0;
    for (int i = start; i < end; i++) {
        if (kiln_is_null(xs[i]))
            continue;
        count++;
        sum += xs[i].real - offset;
        squares += (xs[i].real - offset) * (xs[i].real - offset);
    }
    if (count == 0)
        return (statistics){0};
    return (statistics){count, offset + sum / count, sqrt(count * squares - sum * sum) / count};
}

static kiln_value run(const char *function, kiln_value xs, int window) {
    kiln_site *site = test_site();
    kiln_argument arguments[] = {{.type = test_type("array<double>")}, {.type = test_type("int")}};
    kiln_value result;
    REQUIRE(site, kiln_site_bind(site, kiln_find_function(function)->function, 2, arguments));
    REQUIRE(site, kiln_site_evaluate(site, (kiln_value[]){xs, kiln_integer(window)}, &result));
    cr_assert(result.count == xs.count);
    return result;
}

static void expect_near(kiln_value result, int count, double expected) {
    cr_assert(kiln_is_null(result) == (count == 0));
    cr_assert(fabs(result.real - expected) <= 1e-14 * expected, "%.17g is not %.17g", result.real,
              expected);
}

Test(moving, agrees_with_each_window_worked_out_alone) {
    for (int trial = 0; trial < TRIALS; trial++) {
        kiln_value xs[LONGEST];
        int count = (int)test_random(LONGEST);
        int window = 1 + (int)test_random(trial % 2 == 0 ? 5 : LONGEST);
        for (int i = 0; i < count; i++)
            xs[i] =
                test_random(4) == 0 ? kiln_null() : kiln_double(offset + (double)test_random(9));

        kiln_value means = run("moving_avg", kiln_array(xs, count), window);
        kiln_value deviations = run("moving_stdev", kiln_array(xs, count), window);
        for (int i = 0; i < count; i++) {
            statistics expected = of_window(xs, i + 1, window);
            expect_near(kiln_item(means, i), expected.count, expected.mean);
            expect_near(kiln_item(deviations, i), expected.count, expected.deviation);
        }
    }
}
