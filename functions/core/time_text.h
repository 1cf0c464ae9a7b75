/* Times and intervals as CAST reads and writes them. kiln/calendar.h has the public part. */
#ifndef KILN_CORE_TIME_TEXT_H
#define KILN_CORE_TIME_TEXT_H

#include "kiln.h"

/* "2020-01-02 03:04:05.0 UTC". */
void kiln_write_instant(kiln_buffer *out, kiln_value instant);

/* "-1-2" for a year-month interval, and "1 02:03:04.000000000" for a day-time one. */
void kiln_write_interval(kiln_buffer *out, kiln_value interval);

/*
 * `text` as a date, timestamp, instant or interval; NULL if it is not one. A time of day is
 * optional, and so is an instant's zone, which is UTC or an offset.
 */
kiln_value kiln_read_time(kiln_value text, kiln_kind kind);

#endif
