#include "library/date/days.h"

const char *const kiln_month_names[] = {"January",  "February", "March",  "April",     "May",
                                        "June",     "July",     "August", "September", "October",
                                        "November", "December", NULL};
const char *const kiln_weekday_names[] = {"Monday", "Tuesday",  "Wednesday", "Thursday",
                                          "Friday", "Saturday", "Sunday",    NULL};
const char *const kiln_half_day_names[] = {"AM", "PM", NULL};

int kiln_day_of_year(int64_t days) {
    return (int)(days - kiln_first_day_of_year(kiln_civil_from_days(days).year)) + 1;
}

int64_t kiln_days_cut_to_month(kiln_civil civil) {
    int last = kiln_days_in_month(civil.year, civil.month);
    if (civil.day > last)
        civil.day = last;
    return kiln_days_from_civil(civil);
}

int64_t kiln_add_months(int64_t days, int64_t months) {
    kiln_civil civil = kiln_civil_from_days(days);
    int64_t since_january = civil.month - 1 + months;
    civil.year += kiln_floor_divide(since_january, 12);
    civil.month = (int)kiln_floor_remainder(since_january, 12) + 1;
    return kiln_days_cut_to_month(civil);
}

static int64_t thursday_of(int64_t days) {
    return kiln_monday_of(days) + 3;
}

int64_t kiln_week_year(int64_t days) {
    return kiln_civil_from_days(thursday_of(days)).year;
}

int kiln_week_of_year(int64_t days) {
    return (kiln_day_of_year(thursday_of(days)) - 1) / 7 + 1;
}

bool kiln_find_day_of_year(int64_t year, int64_t day_of_year, int64_t *days) {
    *days = kiln_first_day_of_year(year) + day_of_year - 1;
    return day_of_year >= 1 && *days < kiln_first_day_of_year(year + 1);
}

bool kiln_find_week(int64_t week_year, int64_t week, int64_t *days) {
    /* 4 January is always in week 1. */
    *days = kiln_monday_of(kiln_first_day_of_year(week_year) + 3) + 7 * (week - 1);
    return kiln_week_year(*days) == week_year;
}

bool kiln_take_offset(kiln_value *rest, int64_t *seconds) {
    *seconds = 0;
    if (kiln_take_letter(rest, 'Z'))
        return true;
    bool is_west = kiln_take_byte(rest, '-');
    int64_t hours = 0;
    if (!(is_west || kiln_take_byte(rest, '+')) || kiln_take_digits(rest, 2, &hours) != 2)
        return false;
    bool has_colon = kiln_take_byte(rest, ':');
    int64_t minutes = 0;
    int digits = kiln_take_digits(rest, 2, &minutes);
    *seconds = (hours * 3600 + minutes * 60) * (is_west ? -1 : 1);
    return hours < 24 && minutes < 60 && (digits == 2 || (digits == 0 && !has_colon));
}
