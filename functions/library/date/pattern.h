/* Joda-Time's patterns, in UTC and English. Times are milliseconds since 1970. */
#ifndef KILN_DATE_PATTERN_H
#define KILN_DATE_PATTERN_H

#include "library/date/days.h"

/* A run of one letter, or literal text. */
typedef struct kiln_date_token {
    char letter; /* 0 for a literal */
    int length;  /* of the run */
    bool precedes_number;
    kiln_value literal;
} kiln_date_token;

typedef struct kiln_date_pattern {
    kiln_value source;
    kiln_date_token *tokens;
    size_t count;
    int64_t first_short_year; /* of the hundred that two digits can mean */
} kiln_date_pattern;

/* Makes a kiln_date_pattern. */
kiln_status kiln_compile_date_pattern(kiln_call *call, kiln_value source, void **compiled);

KILN_CHECKED kiln_status kiln_read_by_pattern(kiln_call *call, const kiln_date_pattern *pattern,
                                              kiln_value text, int64_t *millis);

/* A time before year 1 fails the call. */
KILN_CHECKED kiln_status kiln_write_by_pattern(kiln_buffer *out, const kiln_date_pattern *pattern,
                                               int64_t millis);

#endif
