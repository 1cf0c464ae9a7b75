#include "kiln.h"
#include "library/date/compact_day.h"

static kiln_status day_diff(kiln_call *call, const kiln_value *arg) {
    int64_t from = 0;
    int64_t to = 0;
    KILN_TRY(kiln_read_compact_day(call, arg[0], &from));
    KILN_TRY(kiln_read_compact_day(call, arg[1], &to));
    return kiln_return(call, kiln_integer(to - from));
}

const kiln_function kiln_fn_day_diff = {
    .name = "day_diff",
    .brickhouse = {"brickhouse.udf.date.DayDiffUDF"},
    .doc = "Counts the days from one YYYYMMDD date to another. The count is negative if `to` is "
           "earlier, the reverse of Hive's `datediff`. Text that names no real day is an error.",
    .forms = {{"(from text, to text) -> int", .scalar = day_diff}},
    .examples = {{"day_diff('20240228', '20240301')", .gives = "2"},
                 {"day_diff(20240131, 20240101)", .gives = "-30"}},
};
