#include "kiln.h"
#include "library/date/unit.h"

static bool take_week_date(kiln_value *rest, int64_t year, int64_t *days) {
    int64_t week = 0;
    int64_t weekday = 1;
    kiln_take_digits(rest, 2, &week);
    if (kiln_take_byte(rest, '-'))
        kiln_take_digits(rest, 1, &weekday);
    bool exists = kiln_find_week(year, week, days);
    *days += weekday - 1;
    return exists && weekday >= 1 && weekday <= 7;
}

/* A number that is missing reads as 0, which no month, week or day is. */
static bool take_date(kiln_value *rest, int64_t *days) {
    int64_t year = 0;
    int64_t month = 1;
    int64_t day = 1;
    if (kiln_take_digits(rest, 4, &year) != 4)
        return false;
    if (kiln_take_byte(rest, '-')) {
        if (kiln_take_letter(rest, 'W'))
            return take_week_date(rest, year, days);
        if (kiln_take_digits(rest, 3, &month) == 3)
            return kiln_find_day_of_year(year, month, days);
        if (kiln_take_byte(rest, '-'))
            kiln_take_digits(rest, 2, &day);
    }
    kiln_civil civil = {.year = year, .month = (int)month, .day = (int)day};
    *days = kiln_days_from_civil(civil);
    return kiln_is_real_day(civil);
}

/* Hours, and optionally minutes and seconds; the last of them may have a fraction. */
static bool take_time(kiln_value *rest, int64_t *nanos) {
    int64_t seconds_each = 3600;
    for (int limit = 24;; limit = 60, seconds_each /= 60) {
        int64_t number = 0;
        if (kiln_take_digits(rest, 2, &number) == 0 || number >= limit)
            return false;
        *nanos += number * seconds_each * KILN_NANOS_A_SECOND;
        if (seconds_each == 1 || !kiln_take_byte(rest, ':'))
            break;
    }
    int64_t billionths = 0;
    if ((kiln_take_byte(rest, '.') || kiln_take_byte(rest, ',')) &&
        !kiln_take_fraction(rest, 9, &billionths))
        return false;
    *nanos += billionths * seconds_each;
    return true;
}

static kiln_status from_iso8601_timestamp(kiln_call *call, const kiln_value *arg) {
    kiln_value rest = arg[0];
    int64_t days = 0;
    int64_t nanos = 0;
    int64_t offset = 0;
    bool is_read = take_date(&rest, &days);
    if (is_read && kiln_take_letter(&rest, 'T'))
        is_read = take_time(&rest, &nanos) && (rest.size == 0 || kiln_take_offset(&rest, &offset));
    int64_t seconds = days * KILN_SECONDS_A_DAY + nanos / KILN_NANOS_A_SECOND - offset;
    if (!is_read || rest.size > 0 || !kiln_fits_timestamp(seconds))
        return KILN_OK;
    return kiln_return(call, kiln_timestamp(seconds, nanos % KILN_NANOS_A_SECOND));
}

const kiln_function kiln_fn_from_iso8601_timestamp = {
    .name = "from_iso8601_timestamp",
    .doc = "Reads ISO 8601 text as a timestamp in UTC, to the nanosecond. The text is a date "
           "(`2024-02-29`, `2024-W09-4` or `2024-060`), then optionally `T`, a time with colons, "
           "and an offset (`Z`, `+01`, `+0100` or `+01:00`), which is UTC if left out. "
           "Other text gives NULL, as do a space for `T`, hour 24 and a time outside the years 1 "
           "to 9999.",
    .forms = {{"(s string) -> timestamp", .scalar = from_iso8601_timestamp}},
    .examples = {{"from_iso8601_timestamp('2024-03-01T01:00:00+05:30')",
                  .gives = "'2024-02-29 19:30:00'"},
                 {"from_iso8601_timestamp('2020-W10-3')", .gives = "'2020-03-04 00:00:00'"},
                 {"from_iso8601_timestamp('2023-02-29')", .gives = "NULL"}},
};
