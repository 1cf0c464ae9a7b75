#include "kiln.h"
#include "library/date/compact_day.h"

enum { DAY_SIZE = sizeof "YYYYMMDD" - 1 };

static kiln_status add_hours(kiln_call *call, const kiln_value *arg) {
    kiln_value rest = kiln_slice(arg[0], DAY_SIZE, SIZE_MAX);
    int64_t hour = 0;
    if (kiln_take_digits(&rest, 2, &hour) == 0 || rest.size > 0 || hour > 23)
        return kiln_fail(call, "%s is not an hour written as YYYYMMDDHH", kiln_show(call, arg[0]));
    int64_t day = 0;
    KILN_TRY(kiln_read_compact_day(call, kiln_slice(arg[0], 0, DAY_SIZE), &day));

    hour += arg[1].integer;
    kiln_buffer out = kiln_new_buffer(call);
    KILN_TRY(kiln_write_compact_day(&out, day + kiln_floor_divide(hour, 24)));
    kiln_write_padded(&out, kiln_floor_remainder(hour, 24), 2);
    return kiln_return(call, kiln_buffer_string(&out));
}

const kiln_function kiln_fn_add_hours = {
    .name = "add_hours",
    .brickhouse = {"brickhouse.udf.date.AddHoursUDF"},
    .doc = "Gives the YYYYMMDDHH hour `n` hours after `hour`, or before it when `n` is negative. "
           "Every day has 24 hours. Text that names no real hour is an error, and so is a result "
           "before year 1.",
    .forms = {{"(hour text, n int) -> string", .scalar = add_hours}},
    .examples = {{"add_hours('2024022823', 1)", .gives = "'2024022900'"},
                 {"add_hours('2024010100', -1)", .gives = "'2023123123'"},
                 {"add_hours('2024011524', 0)", .fails = "is not an hour written as YYYYMMDDHH"}},
};
