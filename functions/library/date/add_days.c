#include "kiln.h"
#include "library/date/compact_day.h"

static kiln_status add_days(kiln_call *call, const kiln_value *arg) {
    int64_t day = 0;
    KILN_TRY(kiln_read_compact_day(call, arg[0], &day));
    kiln_buffer out = kiln_new_buffer(call);
    KILN_TRY(kiln_write_compact_day(&out, day + arg[1].integer));
    return kiln_return(call, kiln_buffer_string(&out));
}

const kiln_function kiln_fn_add_days = {
    .name = "add_days",
    .brickhouse = {"brickhouse.udf.date.AddDaysUDF"},
    .doc = "Gives the YYYYMMDD date `n` days after `day`, or before it when `n` is negative. "
           "Text that names no real day is an error, and so is a result before year 1.",
    .forms = {{"(day text, n int) -> string", .scalar = add_days}},
    .examples = {{"add_days('20240228', 2)", .gives = "'20240301'"},
                 {"add_days(20240101, -1)", .gives = "'20231231'"},
                 {"add_days('20230229', 1)", .fails = "there is no such day as '20230229'"},
                 {"add_days('2024-01-15', 1)", .fails = "is not a date written as YYYYMMDD"}},
};
