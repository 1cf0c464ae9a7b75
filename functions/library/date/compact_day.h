/* Days written as YYYYMMDD, and counted from 1970-01-01. */
#ifndef KILN_DATE_COMPACT_DAY_H
#define KILN_DATE_COMPACT_DAY_H

#include "kiln.h"

/* As in Joda-Time, the day of the month may have a single digit. */
KILN_CHECKED kiln_status kiln_read_compact_day(kiln_call *call, kiln_value text, int64_t *days);

/* A year past 9999 takes more digits, and one before 1 fails the call. */
KILN_CHECKED kiln_status kiln_write_compact_day(kiln_buffer *out, int64_t days);

#endif
