/* Weeks, months and names, on top of the core's calendar. Days count from 1970-01-01. */
#ifndef KILN_DATE_DAYS_H
#define KILN_DATE_DAYS_H

#include "kiln.h"

enum { KILN_MILLIS_A_DAY = KILN_SECONDS_A_DAY * 1000, KILN_SHORT_NAME_SIZE = 3 };

/* English names from January and Monday on, ended by a null pointer. */
extern const char *const kiln_month_names[];
extern const char *const kiln_weekday_names[];
extern const char *const kiln_half_day_names[];

/* Monday is 1 and Sunday 7. */
static inline int kiln_weekday(int64_t days) {
    return (int)kiln_floor_remainder(days + 3, 7) + 1;
}

static inline int64_t kiln_monday_of(int64_t days) {
    return days - kiln_weekday(days) + 1;
}

static inline int64_t kiln_first_day_of_year(int64_t year) {
    return kiln_days_from_civil((kiln_civil){.year = year, .month = 1, .day = 1});
}

/* From 1. */
int kiln_day_of_year(int64_t days);

/* The day of `civil`, or the last of its month if that is too short. */
int64_t kiln_days_cut_to_month(kiln_civil civil);

/* A day that the month lacks becomes its last. */
int64_t kiln_add_months(int64_t days, int64_t months);

/* ISO 8601: a week belongs to the year of its Thursday. */
int64_t kiln_week_year(int64_t days);
int kiln_week_of_year(int64_t days);

/* These two are false if the year has no such day or week. A week gives its Monday. */
bool kiln_find_day_of_year(int64_t year, int64_t day_of_year, int64_t *days);
bool kiln_find_week(int64_t week_year, int64_t week, int64_t *days);

/* Reads Z, or a sign and HH, HHmm or HH:mm, as seconds east of UTC. */
bool kiln_take_offset(kiln_value *rest, int64_t *seconds);

#endif
