#include "library/date/pattern.h"

typedef struct moment {
    int64_t days;
    kiln_civil civil;
    int hour, minute, second, milli;
} moment;

static int64_t number_of(char letter, const moment *time) {
    switch (letter) {
    case 'C':
        return time->civil.year / 100;
    case 'x':
        return kiln_week_year(time->days);
    case 'w':
        return kiln_week_of_year(time->days);
    case 'D':
        return kiln_day_of_year(time->days);
    case 'd':
        return time->civil.day;
    case 'e':
        return kiln_weekday(time->days);
    case 'H':
        return time->hour;
    case 'k':
        return (time->hour + 23) % 24 + 1;
    case 'K':
        return time->hour % 12;
    case 'h':
        return (time->hour + 11) % 12 + 1;
    case 'm':
        return time->minute;
    case 's':
        return time->second;
    default:
        return time->civil.year;
    }
}

/* Most fields are two digits, which need no counting. */
static inline void write_number(kiln_buffer *out, int64_t number, int length) {
    if (length == 2 && number < 100)
        kiln_write(out, (char[]){(char)('0' + number / 10), (char)('0' + number % 10)}, 2);
    else
        kiln_write_padded(out, number, length);
}

static void write_name(kiln_buffer *out, const char *name, int length) {
    kiln_write(out, name, length > KILN_SHORT_NAME_SIZE ? strlen(name) : KILN_SHORT_NAME_SIZE);
}

static void write_fraction(kiln_buffer *out, int milli, int length) {
    kiln_write_padded(out,
                      milli / (length == 1   ? 100
                               : length == 2 ? 10
                                             : 1),
                      length < 3 ? length : 3);
    if (length > 3)
        kiln_write_padded(out, 0, length - 3);
}

static void write_token(kiln_buffer *out, const kiln_date_token *token, const moment *time) {
    int length = token->length;
    switch (token->letter) {
    case 0:
        kiln_write_string(out, token->literal);
        break;
    case 'G':
        kiln_write_c_string(out, "AD");
        break;
    case 'y':
    case 'Y':
    case 'x': {
        int64_t year = number_of(token->letter, time);
        write_number(out, length == 2 ? year % 100 : year, length);
        break;
    }
    case 'M':
        if (length <= 2)
            write_number(out, time->civil.month, length);
        else
            write_name(out, kiln_month_names[time->civil.month - 1], length);
        break;
    case 'E':
        write_name(out, kiln_weekday_names[kiln_weekday(time->days) - 1], length);
        break;
    case 'a':
        kiln_write_c_string(out, kiln_half_day_names[time->hour / 12]);
        break;
    case 'S':
        write_fraction(out, time->milli, length);
        break;
    case 'Z':
        kiln_write_c_string(out, length == 1 ? "+0000" : length == 2 ? "+00:00" : "UTC");
        break;
    case 'z':
        kiln_write_c_string(out, length <= 3 ? "UTC" : "Coordinated Universal Time");
        break;
    default:
        write_number(out, number_of(token->letter, time), length);
    }
}

kiln_status kiln_write_by_pattern(kiln_buffer *out, const kiln_date_pattern *pattern,
                                  int64_t millis) {
    int64_t days = kiln_floor_divide(millis, KILN_MILLIS_A_DAY);
    int of_day = (int)kiln_floor_remainder(millis, KILN_MILLIS_A_DAY);
    moment time = {.days = days,
                   .civil = kiln_civil_from_days(days),
                   .hour = of_day / 3600000,
                   .minute = of_day / 60000 % 60,
                   .second = of_day / 1000 % 60,
                   .milli = of_day % 1000};
    if (time.civil.year < 1)
        return kiln_fail(out->call, "the result is before year 1");
    for (size_t i = 0; i < pattern->count; i++)
        write_token(out, &pattern->tokens[i], &time);
    return KILN_OK;
}
