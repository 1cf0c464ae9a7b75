#include "kiln.h"
#include "library/date/unit.h"

static int64_t whole_seconds(kiln_value from, kiln_value to) {
    int64_t seconds = to.seconds - from.seconds;
    if (seconds > 0)
        return seconds - (to.nanos < from.nanos);
    return seconds + (seconds < 0 && to.nanos > from.nanos);
}

static int64_t nanos_of_day(kiln_value time) {
    return kiln_floor_remainder(time.seconds, KILN_SECONDS_A_DAY) * KILN_NANOS_A_SECOND +
           time.nanos;
}

/* Counts as if every month had 32 days, so that the day only decides a tie of months. */
static int64_t place_in_months(int64_t day) {
    kiln_civil civil = kiln_civil_from_days(day);
    return (civil.year * 12 + civil.month) * 32 + civil.day;
}

static int64_t whole_months(kiln_value from, kiln_value to) {
    int64_t first = kiln_day_of(from);
    int64_t last = kiln_day_of(to);
    /* The last day counts only if it is whole. */
    if (last > first && nanos_of_day(to) < nanos_of_day(from))
        last--;
    else if (last < first && nanos_of_day(to) > nanos_of_day(from))
        last++;
    return (place_in_months(last) - place_in_months(first)) / 32;
}

static kiln_status timestamp_diff(kiln_call *call, const kiln_value *arg) {
    const kiln_time_unit *unit = call->compiled[0];
    if (unit->months != 0)
        return kiln_return(call, kiln_integer(whole_months(arg[1], arg[2]) / unit->months));
    return kiln_return(call, kiln_integer(whole_seconds(arg[1], arg[2]) / unit->seconds));
}

const kiln_function kiln_fn_timestamp_diff = {
    .name = "timestamp_diff",
    .doc = "Counts the whole units of time from `a` to `b`, negative if `b` is earlier. A month is "
           "whole when the same day and time come round, so 31 January to 29 February is 0 "
           "months." KILN_TAKES_UNIT,
    .forms = {{"(unit const string, a timestamp, b timestamp) -> bigint", .scalar = timestamp_diff,
               .compile = {kiln_compile_time_unit}}},
    .examples = {{"timestamp_diff('hour', '2024-01-01 08:00:00', '2024-01-02 10:59:59')",
                  .gives = "26"},
                 {"timestamp_diff('month', '2024-03-15 00:00:00', '2024-01-15 00:00:00')",
                  .gives = "-2"}},
};
