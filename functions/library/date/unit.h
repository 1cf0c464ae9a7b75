/* Units of time, and arithmetic on wall-clock timestamps. */
#ifndef KILN_DATE_UNIT_H
#define KILN_DATE_UNIT_H

#include "library/date/days.h"

/* A sentence that docs share. */
#define KILN_TAKES_UNIT                                                                            \
    " `unit` is second, minute, hour, day, week, month, quarter or year, in any case."

/* One of the two lengths is 0. */
typedef struct kiln_time_unit {
    const char *name;
    int64_t seconds;
    int64_t months;
} kiln_time_unit;

/* Finds a kiln_time_unit. */
kiln_status kiln_compile_time_unit(kiln_call *call, kiln_value name, void **compiled);

static inline int64_t kiln_day_of(kiln_value timestamp) {
    return kiln_floor_divide(timestamp.seconds, KILN_SECONDS_A_DAY);
}

/* Whether a time is in the years 1 to 9999, which every engine can hold. */
static inline bool kiln_fits_timestamp(kiln_int128 seconds) {
    return seconds >= INT64_C(-62135596800) && seconds < INT64_C(253402300800);
}

/* Fails the call if the time does not fit. */
KILN_CHECKED kiln_status kiln_return_timestamp(kiln_call *call, kiln_int128 seconds,
                                               uint32_t nanos);

#endif
