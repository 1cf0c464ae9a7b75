/*
 * A statistic of each window of a series, in linear time. The series is cut into blocks as long as
 * the window, so that every window is the tail of one block and the head of the next. Nothing is
 * ever subtracted, and so a value leaves no trace once it is out of the window.
 */
#ifndef KILN_LIBRARY_MOVING_H
#define KILN_LIBRARY_MOVING_H

#include "library/vector/series.h"

/* Inlines the steps below and a statistic's own: a long double is slow to store and load. */
#define KILN_IN_REGISTERS __attribute__((always_inline)) static inline

/* Of some values. A long double has the range for the sum or the square of any doubles. */
typedef struct kiln_summary {
    long double sum;
    long double second; /* for a mean, what `sum` has lost; for a deviation, the sum of squares */
    double origin;      /* for a deviation: the value that the others are measured from */
    uint32_t count;
} kiln_summary;

/* None of these sees a summary of no values. */
typedef struct kiln_statistic {
    kiln_summary (*of_one)(double value);
    kiln_summary (*of_both)(kiln_summary a, kiln_summary b);
    double (*result)(kiln_summary window);
} kiln_statistic;

KILN_IN_REGISTERS kiln_summary kiln_summary_with(kiln_statistic statistic, kiln_summary summary,
                                                 kiln_value value) {
    if (kiln_is_null(value))
        return summary;
    kiln_summary one = statistic.of_one(value.real);
    return summary.count == 0 ? one : statistic.of_both(summary, one);
}

/* Gives `tails[i]` the summary of the elements of `block` after the one at `i`. */
KILN_IN_REGISTERS void kiln_summarise_tails(kiln_statistic statistic, kiln_value block,
                                            kiln_summary *tails) {
    kiln_summary tail = {0};
    for (uint32_t i = block.count; i-- > 0;) {
        /* Member by member, because copying it whole would wait for the stores of its parts. */
        tails[i].sum = tail.sum;
        tails[i].second = tail.second;
        tails[i].origin = tail.origin;
        tails[i].count = tail.count;
        tail = kiln_summary_with(statistic, tail, kiln_item(block, i));
    }
}

KILN_IN_REGISTERS kiln_value kiln_window_result(kiln_statistic statistic, kiln_summary tail,
                                                kiln_summary head) {
    if (tail.count == 0)
        return head.count == 0 ? kiln_null() : kiln_double(statistic.result(head));
    return kiln_double(statistic.result(head.count == 0 ? tail : statistic.of_both(tail, head)));
}

/* A body for a series and a window. */
KILN_IN_REGISTERS kiln_status kiln_return_moving(kiln_call *call, const kiln_value *arg,
                                                 kiln_statistic statistic) {
    if (arg[1].integer < 1)
        return kiln_fail(call, "window must be at least 1, but is %s", kiln_show(call, arg[1]));
    size_t window = (size_t)arg[1].integer;
    kiln_value series = arg[0];
    KILN_TRY(kiln_read_series(call, &series));
    kiln_value *results = kiln_allocate(call, series.count, sizeof *results);
    kiln_summary *tails = kiln_allocate(call, window < series.count ? window : 0, sizeof *tails);
    if (results == NULL || tails == NULL)
        return KILN_FAILED;

    for (size_t start = 0; start < series.count; start += window) {
        if (start > 0)
            kiln_summarise_tails(statistic, kiln_slice(series, start - window, window), tails);
        kiln_value block = kiln_slice(series, start, window);
        kiln_summary head = {0};
        for (uint32_t i = 0; i < block.count; i++) {
            head = kiln_summary_with(statistic, head, kiln_item(block, i));
            kiln_summary tail = start > 0 ? tails[i] : (kiln_summary){0};
            results[start + i] = kiln_window_result(statistic, tail, head);
        }
    }
    return kiln_return(call, kiln_array(results, series.count));
}

#endif
