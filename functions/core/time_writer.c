#include "core/time_text.h"

static uint64_t write_sign(kiln_buffer *out, int64_t number) {
    if (number >= 0)
        return (uint64_t)number;
    kiln_write_byte(out, '-');
    return -(uint64_t)number;
}

static void write_field(kiln_buffer *out, char separator, uint64_t number, int width) {
    kiln_write_byte(out, separator);
    kiln_write_padded(out, number, width);
}

static void write_clock(kiln_buffer *out, char separator, uint64_t second_of_day) {
    write_field(out, separator, second_of_day / 3600, 2);
    write_field(out, ':', second_of_day / 60 % 60, 2);
    write_field(out, ':', second_of_day % 60, 2);
}

void kiln_write_date(kiln_buffer *out, int64_t days) {
    kiln_civil civil = kiln_civil_from_days(days);
    kiln_write_padded(out, write_sign(out, civil.year), 4);
    write_field(out, '-', civil.month, 2);
    write_field(out, '-', civil.day, 2);
}

void kiln_write_timestamp(kiln_buffer *out, kiln_value timestamp, char separator) {
    kiln_write_date(out, kiln_floor_divide(timestamp.seconds, KILN_SECONDS_A_DAY));
    write_clock(out, separator, kiln_floor_remainder(timestamp.seconds, KILN_SECONDS_A_DAY));
    if (timestamp.nanos == 0)
        return;
    uint32_t fraction = timestamp.nanos;
    int width = 9;
    for (; fraction % 10 == 0; width--)
        fraction /= 10;
    write_field(out, '.', fraction, width);
}

void kiln_write_instant(kiln_buffer *out, kiln_value instant) {
    kiln_write_timestamp(out, instant, ' ');
    kiln_write_c_string(out, instant.nanos == 0 ? ".0 UTC" : " UTC");
}

static void write_day_time(kiln_buffer *out, kiln_value interval) {
    uint64_t seconds = write_sign(out, interval.seconds);
    uint32_t nanos = interval.nanos;
    if (interval.seconds < 0 && nanos > 0) {
        seconds--;
        nanos = KILN_NANOS_A_SECOND - nanos;
    }
    kiln_write_padded(out, seconds / KILN_SECONDS_A_DAY, 1);
    write_clock(out, ' ', seconds % KILN_SECONDS_A_DAY);
    write_field(out, '.', nanos, 9);
}

void kiln_write_interval(kiln_buffer *out, kiln_value interval) {
    if (interval.kind == KILN_DAY_TIME) {
        write_day_time(out, interval);
        return;
    }
    uint64_t months = write_sign(out, interval.integer);
    kiln_write_padded(out, months / 12, 1);
    write_field(out, '-', months % 12, 1);
}
