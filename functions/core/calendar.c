#include "kiln.h"

/*
 * The calendar repeats every era of 400 years. Years are counted from 1 March here, which puts the
 * leap day last and makes the months before it follow a pattern of 153 days in five.
 */
enum { YEARS_AN_ERA = 400, DAYS_AN_ERA = 146097, DAYS_FROM_YEAR_0_TO_1970 = 719468 };

static bool is_leap_year(int64_t year) {
    return year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
}

int kiln_days_in_month(int64_t year, int month) {
    static const uint8_t lengths[] = {31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31};
    if (month < 1 || month > 12)
        return 0;
    return lengths[month - 1] + (month == 2 && is_leap_year(year));
}

bool kiln_is_real_day(kiln_civil civil) {
    return civil.day >= 1 && civil.day <= kiln_days_in_month(civil.year, civil.month);
}

static int64_t days_before_year(int64_t year_of_era) {
    return year_of_era * 365 + year_of_era / 4 - year_of_era / 100;
}

static int64_t days_before_month(int64_t months_since_march) {
    return (153 * months_since_march + 2) / 5;
}

int64_t kiln_days_from_civil(kiln_civil civil) {
    bool before_march = civil.month <= 2;
    int64_t era = kiln_floor_divide(civil.year, YEARS_AN_ERA);
    int64_t year = kiln_floor_remainder(civil.year, YEARS_AN_ERA) - before_march;
    if (year < 0) {
        era--;
        year += YEARS_AN_ERA;
    }
    int64_t month = (int64_t)civil.month + (before_march ? 9 : -3);
    int64_t day_of_era = days_before_year(year) + days_before_month(month) + civil.day - 1;
    kiln_int128 days = (kiln_int128)era * DAYS_AN_ERA + day_of_era - DAYS_FROM_YEAR_0_TO_1970;
    if (days != (int64_t)days)
        return days < 0 ? INT64_MIN : INT64_MAX;
    return (int64_t)days;
}

kiln_civil kiln_civil_from_days(int64_t days) {
    /* Whole eras come off first, so that moving the origin cannot overflow. */
    uint32_t rest = (uint32_t)(days % DAYS_AN_ERA + DAYS_FROM_YEAR_0_TO_1970);
    int64_t era = days / DAYS_AN_ERA + rest / DAYS_AN_ERA;
    uint32_t day_of_era = rest % DAYS_AN_ERA;
    uint32_t leap_days = day_of_era / 1460 - day_of_era / 36524 + day_of_era / (DAYS_AN_ERA - 1);
    uint32_t year = (day_of_era - leap_days) / 365;
    int day_of_year = (int)(day_of_era - days_before_year(year));
    int month = (5 * day_of_year + 2) / 153;
    bool before_march = month >= 10;
    return (kiln_civil){.year = era * YEARS_AN_ERA + year + before_march,
                        .month = before_march ? month - 9 : month + 3,
                        .day = day_of_year - (int)days_before_month(month) + 1};
}
