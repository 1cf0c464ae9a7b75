#include "core/time_text.h"

/* Each take_ function removes what it read from the front of `rest`. */

static bool take_field(kiln_value *rest, int limit, int *field) {
    int64_t number = 0;
    int digits = kiln_take_digits(rest, 2, &number);
    *field = (int)number;
    return digits > 0 && number < limit;
}

static bool take_date(kiln_value *rest, int64_t *days) {
    kiln_civil civil = {0};
    if (kiln_take_digits(rest, 4, &civil.year) != 4 || !kiln_take_byte(rest, '-') ||
        !take_field(rest, 13, &civil.month) || !kiln_take_byte(rest, '-') ||
        !take_field(rest, 32, &civil.day))
        return false;
    *days = kiln_days_from_civil(civil);
    return kiln_is_real_day(civil);
}

static bool take_date_and_any_time(kiln_value *rest, int64_t *days) {
    if (!take_date(rest, days))
        return false;
    if (kiln_take_byte(rest, ' ') || kiln_take_byte(rest, 'T'))
        rest->size = 0;
    return true;
}

/* Adds hours, minutes and optional seconds to `time`. */
static bool take_clock(kiln_value *rest, kiln_value *time) {
    int hour = 0;
    int minute = 0;
    int second = 0;
    int64_t nanos = 0;
    if (!take_field(rest, 24, &hour) || !kiln_take_byte(rest, ':') ||
        !take_field(rest, 60, &minute))
        return false;
    if (kiln_take_byte(rest, ':')) {
        if (!take_field(rest, 60, &second))
            return false;
        if (kiln_take_byte(rest, '.') && !kiln_take_fraction(rest, 9, &nanos))
            return false;
    }
    time->seconds += hour * 3600 + minute * 60 + second;
    time->nanos = (uint32_t)nanos;
    return true;
}

static bool take_timestamp(kiln_value *rest, kiln_value *time) {
    int64_t days = 0;
    if (!take_date(rest, &days))
        return false;
    time->seconds = days * KILN_SECONDS_A_DAY;
    if (rest->size < 2 || !kiln_is_digit(rest->bytes[1]))
        return true;
    return !(kiln_take_byte(rest, ' ') || kiln_take_byte(rest, 'T')) || take_clock(rest, time);
}

static bool take_zone(kiln_value *rest, kiln_value *instant) {
    kiln_take_byte(rest, ' ');
    kiln_value name = kiln_slice(*rest, 0, 3);
    if (kiln_is_word(name, "UTC") || kiln_is_word(name, "GMT") || kiln_is_word(name, "Z"))
        *rest = kiln_slice(*rest, name.size, SIZE_MAX);
    bool is_west = kiln_take_byte(rest, '-');
    if (!is_west && !kiln_take_byte(rest, '+'))
        return true;
    int hours = 0;
    int minutes = 0;
    if (!take_field(rest, 19, &hours))
        return false;
    if ((kiln_take_byte(rest, ':') || rest->size > 0) && !take_field(rest, 60, &minutes))
        return false;
    int offset = hours * 3600 + minutes * 60;
    instant->seconds += is_west ? offset : -offset;
    return true;
}

static bool take_year_month(kiln_value *rest, kiln_value *interval) {
    bool is_negative = kiln_take_minus(rest);
    int64_t years = 0;
    int months = 0;
    if (kiln_take_digits(rest, 9, &years) == 0 || !kiln_take_byte(rest, '-') ||
        !take_field(rest, 12, &months))
        return false;
    int64_t total = years * 12 + months;
    interval->integer = is_negative ? -total : total;
    return total <= INT32_MAX;
}

static bool take_day_time(kiln_value *rest, kiln_value *interval) {
    bool is_negative = kiln_take_minus(rest);
    int64_t days = 0;
    if (kiln_take_digits(rest, 9, &days) == 0 || !kiln_take_byte(rest, ' ') ||
        !take_clock(rest, interval))
        return false;
    interval->seconds += days * KILN_SECONDS_A_DAY;
    if (is_negative) {
        interval->seconds = -interval->seconds - (interval->nanos > 0);
        interval->nanos = (KILN_NANOS_A_SECOND - interval->nanos) % KILN_NANOS_A_SECOND;
    }
    return true;
}

static bool take_time(kiln_value *rest, kiln_value *time) {
    switch (time->kind) {
    case KILN_DATE:
        return take_date_and_any_time(rest, &time->integer);
    case KILN_YEAR_MONTH:
        return take_year_month(rest, time);
    case KILN_DAY_TIME:
        return take_day_time(rest, time);
    case KILN_INSTANT:
        return take_timestamp(rest, time) && take_zone(rest, time);
    default:
        return take_timestamp(rest, time);
    }
}

kiln_value kiln_read_time(kiln_value text, kiln_kind kind) {
    kiln_value time = {.kind = kind};
    return take_time(&text, &time) && text.size == 0 ? time : kiln_null();
}

bool kiln_parse_date(kiln_value text, int64_t *days) {
    return text.size == strlen("yyyy-MM-dd") && take_date(&text, days) && text.size == 0;
}

/* Whether `text` is laid out as `pattern`, in which 0 is any digit and + either sign. */
static bool has_layout(kiln_value text, const char *pattern) {
    if (text.size != strlen(pattern))
        return false;
    for (size_t i = 0; i < text.size; i++) {
        char c = text.bytes[i];
        if (c != pattern[i] && !(pattern[i] == '0' && kiln_is_digit(c)) &&
            !(pattern[i] == '+' && c == '-'))
            return false;
    }
    return true;
}

bool kiln_parse_iso_time(kiln_value text, kiln_value *timestamp) {
    const char *layout = "0000-00-00T00:00:00";
    *timestamp = kiln_timestamp(0, 0);
    if (!has_layout(kiln_slice(text, 0, strlen(layout)), layout) ||
        !take_timestamp(&text, timestamp))
        return false;
    bool has_zone = has_layout(text, "Z") || has_layout(text, "+00:00") ||
                    has_layout(text, "+0000") || has_layout(text, "+00");
    return has_zone && take_zone(&text, timestamp);
}
