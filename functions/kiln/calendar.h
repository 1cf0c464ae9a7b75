/* The proleptic Gregorian calendar, in days since 1970-01-01. There are no time zones. */
#ifndef KILN_CALENDAR_H
#define KILN_CALENDAR_H

#include "kiln/buffer.h"

enum { KILN_SECONDS_A_DAY = 86400, KILN_NANOS_A_SECOND = 1000000000 };

typedef struct kiln_civil {
    int64_t year;
    int month; /* from 1 */
    int day;   /* from 1 */
} kiln_civil;

/* Division by a positive `unit` that rounds down, as times before 1970 need. */
static inline int64_t kiln_floor_divide(int64_t amount, int64_t unit) {
    return amount / unit - (amount % unit < 0);
}

static inline int64_t kiln_floor_remainder(int64_t amount, int64_t unit) {
    return amount % unit + (amount % unit < 0 ? unit : 0);
}

bool kiln_is_real_day(kiln_civil civil);

/* 0 if there is no such month. */
int kiln_days_in_month(int64_t year, int month);

/* A day too far away for 64 bits gives INT64_MIN or INT64_MAX. */
int64_t kiln_days_from_civil(kiln_civil civil);
kiln_civil kiln_civil_from_days(int64_t days);

/* "2020-01-02". */
void kiln_write_date(kiln_buffer *out, int64_t days);

/* The date, `separator`, "03:04:05", and a fraction without trailing zeros if there is one. */
void kiln_write_timestamp(kiln_buffer *out, kiln_value timestamp, char separator);

/* Exactly "yyyy-MM-dd", naming a real day. */
bool kiln_parse_date(kiln_value text, int64_t *days);

/* "yyyy-MM-ddTHH:mm:ss", an optional fraction, and Z, +hh, +hhmm or +hh:mm; taken to UTC. */
bool kiln_parse_iso_time(kiln_value text, kiln_value *timestamp);

#endif
