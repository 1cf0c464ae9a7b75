#include "kiln.h"
#include "library/date/compact_day.h"
#include "library/date/days.h"

static kiln_status dayofyear(kiln_call *call, const kiln_value *arg) {
    int64_t day = 0;
    KILN_TRY(kiln_read_compact_day(call, arg[0], &day));
    return kiln_return(call, kiln_integer(kiln_day_of_year(day)));
}

const kiln_function kiln_fn_dayofyear = {
    .name = "dayofyear",
    .brickhouse = {"brickhouse.udf.date.DayOfYearUDF"},
    .doc = "Gives the place of a YYYYMMDD date in its year, from 1 to 366. Text that names no real "
           "day is an error.",
    .forms = {{"(day text) -> int", .scalar = dayofyear}},
    .examples = {{"dayofyear('20240301')", .gives = "61"}},
};
