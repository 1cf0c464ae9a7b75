/* The proleptic Gregorian calendar, in days since 1970-01-01. There are no time zones. */
#ifndef KILN_CALENDAR_H
#define KILN_CALENDAR_H

#include "kiln/buffer.h"

enum { KILN_SECONDS_A_DAY = 86400 };

typedef struct kiln_civil {
    int64_t year;
    int month; /* from 1 */
    int day;   /* from 1 */
} kiln_civil;

bool kiln_is_real_day(kiln_civil civil);
int kiln_days_in_month(int64_t year, int month);
int64_t kiln_days_from_civil(kiln_civil civil);
kiln_civil kiln_civil_from_days(int64_t days);

/* "2020-01-02". */
void kiln_write_date(kiln_buffer *out, int64_t days);

/* The date, `separator`, "03:04:05", and a fraction without trailing zeros if there is one. */
void kiln_write_timestamp(kiln_buffer *out, kiln_value timestamp, char separator);

/* Exactly "yyyy-MM-dd", naming a real day. */
bool kiln_parse_date(kiln_value text, int64_t *days);

#endif
