#include "library/date/compact_day.h"

static bool read_fields(kiln_value text, kiln_civil *civil) {
    if (text.size != 8 && text.size != 7)
        return false;
    int digits = 0;
    for (size_t i = 0; i < text.size; i++) {
        if (!kiln_is_digit(text.bytes[i]))
            return false;
        digits = digits * 10 + (text.bytes[i] - '0');
    }
    if (text.size == 7)
        digits = digits / 10 * 100 + digits % 10;
    *civil = (kiln_civil){.year = digits / 10000, .month = digits / 100 % 100, .day = digits % 100};
    return true;
}

kiln_status kiln_read_compact_day(kiln_call *call, kiln_value text, int64_t *days) {
    kiln_civil civil;
    if (!read_fields(text, &civil))
        return kiln_fail(call, "%s is not a date written as YYYYMMDD", kiln_show(call, text));
    if (civil.year == 0 || !kiln_is_real_day(civil))
        return kiln_fail(call, "there is no such day as %s", kiln_show(call, text));
    *days = kiln_days_from_civil(civil);
    return KILN_OK;
}

kiln_status kiln_write_compact_day(kiln_buffer *out, int64_t days) {
    kiln_civil civil = kiln_civil_from_days(days);
    if (civil.year < 1)
        return kiln_fail(out->call, "the result is before year 1");
    kiln_write_padded(out, (uint64_t)civil.year * 10000 + civil.month * 100 + civil.day, 8);
    return KILN_OK;
}
