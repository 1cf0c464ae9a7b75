#include "library/date/fields.h"

/* The whole years that 64 bits of milliseconds hold. */
enum { FIRST_YEAR = -292275054, LAST_YEAR = 292278993 };

enum {
    DATE_FIELDS = (1 << KILN_FIELD_HALF_DAY) - 1,
    YEAR_FIELDS = (1 << KILN_FIELD_MONTH) - 1,
    CIVIL_FIELDS = 1 << KILN_FIELD_YEAR | 1 << KILN_FIELD_MONTH | 1 << KILN_FIELD_DAY,
};

static const struct {
    int32_t least, most;
} ranges[KILN_FIELD_COUNT] = {
    [KILN_FIELD_CENTURY] = {0, LAST_YEAR / 100},
    [KILN_FIELD_YEAR] = {FIRST_YEAR, LAST_YEAR},
    [KILN_FIELD_WEEK_YEAR] = {FIRST_YEAR, LAST_YEAR},
    [KILN_FIELD_MONTH] = {1, 12},
    [KILN_FIELD_WEEK] = {1, 53},
    [KILN_FIELD_DAY_OF_YEAR] = {1, 366},
    [KILN_FIELD_DAY] = {1, 31},
    [KILN_FIELD_WEEKDAY] = {1, 7},
    [KILN_FIELD_HALF_DAY] = {0, 1},
    [KILN_FIELD_HOUR] = {0, 23},
    [KILN_FIELD_HOUR_OF_HALF_DAY] = {0, 11},
    [KILN_FIELD_MINUTE] = {0, 59},
    [KILN_FIELD_SECOND] = {0, 59},
    [KILN_FIELD_MILLI] = {0, 999},
    [KILN_FIELD_OFFSET] = {-KILN_SECONDS_A_DAY, KILN_SECONDS_A_DAY},
};

void kiln_set_field(kiln_date_fields *fields, kiln_date_field field, int64_t value) {
    fields->is_out_of_range |= value < ranges[field].least || value > ranges[field].most;
    fields->values[field] = (int32_t)value;
    if (field == KILN_FIELD_YEAR || field == KILN_FIELD_WEEK_YEAR)
        fields->present &= ~(1U << KILN_FIELD_YEAR | 1U << KILN_FIELD_WEEK_YEAR);
    fields->present |= 1U << field;
}

bool kiln_take_field(kiln_value *rest, int most_digits, kiln_date_fields *fields,
                     kiln_date_field field) {
    int64_t number = 0;
    int digits = kiln_take_digits(rest, most_digits, &number);
    kiln_set_field(fields, field, number);
    return digits > 0;
}

bool kiln_take_offset_field(kiln_value *rest, kiln_date_fields *fields) {
    int64_t seconds = 0;
    bool is_there = kiln_take_offset(rest, &seconds);
    kiln_set_field(fields, KILN_FIELD_OFFSET, seconds);
    return is_there;
}

/* Changes one field of `*days`. With `to_start`, it goes on to the first day of that unit. */
static bool apply(kiln_date_field field, int value, bool to_start, int64_t *days) {
    kiln_civil civil = kiln_civil_from_days(*days);
    int since_monday = kiln_weekday(*days) - 1;
    switch (field) {
    case KILN_FIELD_CENTURY:
    case KILN_FIELD_YEAR:
        civil.year =
            field == KILN_FIELD_YEAR ? value : value * 100 + (to_start ? 0 : civil.year % 100);
        *days = to_start ? kiln_first_day_of_year(civil.year) : kiln_days_cut_to_month(civil);
        return true;
    case KILN_FIELD_WEEK_YEAR:
        if (!kiln_find_week(value, to_start ? 1 : kiln_week_of_year(*days), days))
            *days -= 7;
        *days += to_start ? 0 : since_monday;
        return true;
    case KILN_FIELD_MONTH:
        civil.month = value;
        civil.day = to_start ? 1 : civil.day;
        *days = kiln_days_cut_to_month(civil);
        return true;
    case KILN_FIELD_WEEK: {
        bool exists = kiln_find_week(kiln_week_year(*days), value, days);
        *days += to_start ? 0 : since_monday;
        return exists;
    }
    case KILN_FIELD_DAY_OF_YEAR:
        return kiln_find_day_of_year(civil.year, value, days);
    case KILN_FIELD_DAY:
        *days += value - civil.day;
        return value <= kiln_days_in_month(civil.year, civil.month);
    default:
        *days += value - 1 - since_monday;
        return true;
    }
}

static bool apply_all(const kiln_date_fields *fields, bool is_first_pass, int64_t *days) {
    unsigned present = fields->present & DATE_FIELDS;
    for (kiln_date_field field = 0; present >> field != 0; field++) {
        bool is_last = present >> field == 1;
        if (kiln_has_field(fields, field) &&
            !apply(field, fields->values[field], is_first_pass || is_last, days))
            return false;
    }
    return true;
}

static bool resolve_day(const kiln_date_fields *fields, int64_t *days) {
    if ((fields->present & DATE_FIELDS) == CIVIL_FIELDS) {
        kiln_civil civil = {fields->values[KILN_FIELD_YEAR], fields->values[KILN_FIELD_MONTH],
                            fields->values[KILN_FIELD_DAY]};
        *days = kiln_days_from_civil(civil);
        return kiln_is_real_day(civil);
    }
    kiln_date_fields dated = *fields;
    if ((dated.present & DATE_FIELDS) != 0 && (dated.present & YEAR_FIELDS) == 0)
        kiln_set_field(&dated, KILN_FIELD_YEAR, 2000);
    /*
     * Twice, as Joda-Time does. 1 January may be in the last week of the year before, and only the
     * second pass then brings `yyyy-ww` back to the year that was written.
     */
    *days = 0;
    return apply_all(&dated, true, days) && apply_all(&dated, false, days);
}

static int hour_of(const kiln_date_fields *fields) {
    const int32_t *value = fields->values;
    int hour = kiln_has_field(fields, KILN_FIELD_HOUR) ? value[KILN_FIELD_HOUR]
                                                       : 12 * value[KILN_FIELD_HALF_DAY];
    if (kiln_has_field(fields, KILN_FIELD_HOUR_OF_HALF_DAY))
        return hour / 12 * 12 + value[KILN_FIELD_HOUR_OF_HALF_DAY];
    return hour;
}

bool kiln_resolve_fields(const kiln_date_fields *fields, int64_t *millis) {
    int64_t days = 0;
    if (fields->is_out_of_range || !resolve_day(fields, &days))
        return false;
    const int32_t *value = fields->values;
    int64_t seconds = days * KILN_SECONDS_A_DAY + hour_of(fields) * 3600 +
                      value[KILN_FIELD_MINUTE] * 60 + value[KILN_FIELD_SECOND] -
                      value[KILN_FIELD_OFFSET];
    *millis = seconds * 1000 + value[KILN_FIELD_MILLI];
    return true;
}
