/* The fields that a pattern or format has read from a text, and the time that they name. */
#ifndef KILN_DATE_FIELDS_H
#define KILN_DATE_FIELDS_H

#include "library/date/days.h"

/* In the order in which they are applied. */
typedef enum kiln_date_field {
    KILN_FIELD_CENTURY,
    KILN_FIELD_YEAR,
    KILN_FIELD_WEEK_YEAR,
    KILN_FIELD_MONTH,
    KILN_FIELD_WEEK,
    KILN_FIELD_DAY_OF_YEAR,
    KILN_FIELD_DAY,
    KILN_FIELD_WEEKDAY,
    KILN_FIELD_HALF_DAY,
    KILN_FIELD_HOUR,
    KILN_FIELD_HOUR_OF_HALF_DAY,
    KILN_FIELD_MINUTE,
    KILN_FIELD_SECOND,
    KILN_FIELD_MILLI,
    KILN_FIELD_OFFSET, /* seconds east of UTC */
    KILN_FIELD_COUNT,
} kiln_date_field;

/* Starts as {0}. */
typedef struct kiln_date_fields {
    int32_t values[KILN_FIELD_COUNT];
    unsigned present; /* a bit a field */
    bool is_out_of_range;
} kiln_date_fields;

static inline bool kiln_has_field(const kiln_date_fields *fields, kiln_date_field field) {
    return fields->present >> field & 1;
}

/* Replaces any earlier value. */
void kiln_set_field(kiln_date_fields *fields, kiln_date_field field, int64_t value);

/* These two read a field from the front of `rest`, and are false if it is not there. */
bool kiln_take_field(kiln_value *rest, int most_digits, kiln_date_fields *fields,
                     kiln_date_field field);
bool kiln_take_offset_field(kiln_value *rest, kiln_date_fields *fields);

/* The year that ends in `two_digits`, of the hundred from `first` on. */
static inline int64_t kiln_widen_year(int64_t two_digits, int64_t first) {
    return first + kiln_floor_remainder(two_digits - first, 100);
}

/* Milliseconds since 1970. False if there is no such time. */
bool kiln_resolve_fields(const kiln_date_fields *fields, int64_t *millis);

#endif
