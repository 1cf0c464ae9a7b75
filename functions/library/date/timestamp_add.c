#include "kiln.h"
#include "library/date/unit.h"

static kiln_status timestamp_add(kiln_call *call, const kiln_value *arg) {
    const kiln_time_unit *unit = call->compiled[0];
    int64_t n = arg[1].integer;
    kiln_int128 distance = (kiln_int128)n * unit->seconds;
    if (unit->months != 0) {
        /* Still far out of range, but safe to multiply. */
        n = n > INT32_MAX ? INT32_MAX : n < INT32_MIN ? INT32_MIN : n;
        int64_t day = kiln_day_of(arg[2]);
        distance = (kiln_int128)(kiln_add_months(day, n * unit->months) - day) * KILN_SECONDS_A_DAY;
    }
    return kiln_return_timestamp(call, arg[2].seconds + distance, arg[2].nanos);
}

const kiln_function kiln_fn_timestamp_add = {
    .name = "timestamp_add",
    .doc = "Adds `n` units of time to `ts`. A day that the month lacks becomes its last, and every "
           "day has 24 hours. A result outside the years 1 to 9999 is an error." KILN_TAKES_UNIT,
    .forms = {{"(unit const string, n bigint, ts timestamp) -> timestamp", .scalar = timestamp_add,
               .compile = {kiln_compile_time_unit}}},
    .examples = {{"timestamp_add('month', 1, '2024-01-31 10:00:00')",
                  .gives = "'2024-02-29 10:00:00'"},
                 {"timestamp_add('minute', -90, '2024-01-01 00:00:00')",
                  .gives = "'2023-12-31 22:30:00'"},
                 {"timestamp_add('year', 8000, '2024-01-01 00:00:00')",
                  .fails = "outside the years 1 to 9999"}},
};
