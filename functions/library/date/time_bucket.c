#include "kiln.h"
#include "library/date/unit.h"

static kiln_status check_width(kiln_call *call, const kiln_value *arg) {
    if (!kiln_is_null(arg[0]) && arg[0].integer < 1)
        return kiln_fail(call, "seconds must be at least 1");
    return KILN_OK;
}

static kiln_status time_bucket(kiln_call *call, const kiln_value *arg) {
    KILN_TRY(check_width(call, arg));
    kiln_value origin = arg[2];
    int64_t elapsed = arg[1].seconds - origin.seconds - (arg[1].nanos < origin.nanos);
    int64_t into_bucket = kiln_floor_remainder(elapsed, arg[0].integer);
    return kiln_return_timestamp(call, (kiln_int128)origin.seconds + elapsed - into_bucket,
                                 origin.nanos);
}

const kiln_function kiln_fn_time_bucket = {
    .name = "time_bucket",
    .doc = "Gives the start of the bucket, `seconds` wide, that holds `ts`. Buckets are laid out "
           "in both directions from `origin`, by default a Monday at midnight. A width below 1, or "
           "a result outside the years 1 to 9999, is an error.",
    .forms =
        {{"(seconds bigint, ts timestamp[, origin timestamp = '2000-01-03 00:00:00']) -> timestamp",
          .scalar = time_bucket, .prepare = check_width}},
    .examples = {{"time_bucket(900, '2024-02-29 13:47:59')", .gives = "'2024-02-29 13:45:00'"},
                 {"time_bucket(3600, '2024-02-29 13:10:00', '2024-01-01 00:20:00')",
                  .gives = "'2024-02-29 12:20:00'"},
                 {"time_bucket(0, '2024-02-29 13:47:59')", .fails = "seconds must be at least 1"}},
};
