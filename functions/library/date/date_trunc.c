#include "kiln.h"
#include "library/date/unit.h"

static kiln_status date_trunc(kiln_call *call, const kiln_value *arg) {
    const kiln_time_unit *unit = call->compiled[0];
    if (unit->months == 0) {
        /* 1970 began on a Thursday, and weeks begin on Monday. */
        int64_t since_a_monday = arg[1].seconds + 3 * KILN_SECONDS_A_DAY;
        return kiln_return_timestamp(
            call, arg[1].seconds - kiln_floor_remainder(since_a_monday, unit->seconds), 0);
    }
    kiln_civil civil = kiln_civil_from_days(kiln_day_of(arg[1]));
    civil.month -= (civil.month - 1) % (int)unit->months;
    civil.day = 1;
    return kiln_return_timestamp(call,
                                 (kiln_int128)kiln_days_from_civil(civil) * KILN_SECONDS_A_DAY, 0);
}

const kiln_function kiln_fn_date_trunc = {
    .name = "date_trunc",
    .doc = "Gives the start of the unit of time that holds `ts`. Weeks start on "
           "Monday." KILN_TAKES_UNIT,
    .forms = {{"(unit const string, ts timestamp) -> timestamp", .scalar = date_trunc,
               .compile = {kiln_compile_time_unit}}},
    .examples = {{"date_trunc('hour', '2024-02-29 13:47:59')", .gives = "'2024-02-29 13:00:00'"},
                 {"date_trunc('week', '2024-02-29 13:47:59')", .gives = "'2024-02-26 00:00:00'"},
                 {"date_trunc('fortnight', '2024-02-29 13:47:59')",
                  .fails = "the unit 'fortnight' is not"}},
};
