#include "kiln.h"
#include "library/date/fields.h"
#include "library/date/unit.h"

enum { FIRST_SHORT_YEAR = 1969, DEFAULT_YEAR = 1900 };

typedef struct reading {
    kiln_value rest;
    kiln_date_fields fields;
    int64_t nanos;
    bool ignores_day_of_year; /* as DuckDB does, beside a month or day in digits */
} reading;

static kiln_status check_format(kiln_call *call, kiln_value format) {
    for (size_t i = 0; i < format.size; i++) {
        if (format.bytes[i] != '%')
            continue;
        if (++i == format.size || format.bytes[i] == '\0' ||
            strchr("YymdjHIMSfpbBaAz%", format.bytes[i]) == NULL)
            return kiln_fail(call,
                             "the format %s has an unknown specifier; use %%Y %%y %%m %%d %%j %%H "
                             "%%I %%M %%S %%f %%p %%b %%B %%a %%A %%z or %%%%",
                             kiln_show(call, format));
    }
    return KILN_OK;
}

/* Checked formats need no other preparation. */
static kiln_status check_formats(kiln_call *call, kiln_value formats, void **compiled) {
    (void)compiled;
    for (int64_t i = 0; i < formats.count; i++)
        KILN_TRY(check_format(call, kiln_item(formats, i)));
    return KILN_OK;
}

static bool take_spaces(kiln_value *rest) {
    size_t count = 0;
    while (count < rest->size && kiln_is_space(rest->bytes[count]))
        count++;
    kiln_skip_bytes(rest, count);
    return count > 0;
}

/* The place in `names` of one that is cut to `most` letters, or -1. */
static int take_name(kiln_value *rest, const char *const *names, size_t most) {
    for (int i = 0; names[i] != NULL; i++) {
        size_t size = 0;
        while (size < most && size < rest->size && names[i][size] != '\0' &&
               kiln_to_small(rest->bytes[size]) == kiln_to_small(names[i][size]))
            size++;
        if (size == most || names[i][size] == '\0') {
            kiln_skip_bytes(rest, size);
            return i;
        }
    }
    return -1;
}

static bool take_specifier(reading *in, char specifier) {
    kiln_value *rest = &in->rest;
    kiln_date_fields *fields = &in->fields;
    size_t name_size = kiln_is_capital(specifier) ? SIZE_MAX : KILN_SHORT_NAME_SIZE;
    int64_t number = 0;
    in->ignores_day_of_year |= specifier == 'm' || specifier == 'd';
    switch (specifier) {
    case 'Y':
        return kiln_take_field(rest, 4, fields, KILN_FIELD_YEAR);
    case 'y':
        if (kiln_take_digits(rest, 2, &number) == 0)
            return false;
        kiln_set_field(fields, KILN_FIELD_YEAR, kiln_widen_year(number, FIRST_SHORT_YEAR));
        return true;
    case 'm':
        return kiln_take_field(rest, 2, fields, KILN_FIELD_MONTH);
    case 'd':
        return kiln_take_field(rest, 2, fields, KILN_FIELD_DAY);
    case 'j':
        return kiln_take_field(rest, 3, fields, KILN_FIELD_DAY_OF_YEAR);
    case 'H':
        return kiln_take_field(rest, 2, fields, KILN_FIELD_HOUR);
    case 'I':
        return kiln_take_field(rest, 2, fields, KILN_FIELD_HOUR) &&
               fields->values[KILN_FIELD_HOUR] >= 1 && fields->values[KILN_FIELD_HOUR] <= 12;
    case 'M':
        return kiln_take_field(rest, 2, fields, KILN_FIELD_MINUTE);
    case 'S':
        return kiln_take_field(rest, 2, fields, KILN_FIELD_SECOND);
    case 'f':
        return kiln_take_fraction(rest, 6, &in->nanos);
    case 'p':
        kiln_set_field(fields, KILN_FIELD_HALF_DAY, take_name(rest, kiln_half_day_names, SIZE_MAX));
        return !fields->is_out_of_range;
    case 'b':
    case 'B':
        kiln_set_field(fields, KILN_FIELD_MONTH, take_name(rest, kiln_month_names, name_size) + 1);
        return !fields->is_out_of_range;
    case 'a':
    case 'A':
        return take_name(rest, kiln_weekday_names, name_size) >= 0;
    case 'z':
        return kiln_take_offset_field(rest, fields);
    default:
        return kiln_take_byte(rest, '%');
    }
}

static bool take_format(reading *in, kiln_value format) {
    take_spaces(&in->rest);
    take_spaces(&format);
    for (size_t i = 0; i < format.size; i++) {
        char c = format.bytes[i];
        bool fits = false;
        if (c == '%')
            fits = take_specifier(in, format.bytes[++i]);
        else if (kiln_is_space(c))
            fits = take_spaces(&in->rest) || kiln_is_space(format.bytes[i - 1]);
        else
            fits = kiln_take_byte(&in->rest, c);
        if (!fits)
            return false;
    }
    take_spaces(&in->rest);
    return in->rest.size == 0;
}

/* AM or PM applies to either kind of hour. */
static bool resolve(reading *in, int64_t *millis) {
    kiln_date_fields *fields = &in->fields;
    const int32_t *value = fields->values;
    if (kiln_has_field(fields, KILN_FIELD_HALF_DAY)) {
        int hour = value[KILN_FIELD_HOUR];
        if (hour > 12)
            return false;
        kiln_set_field(fields, KILN_FIELD_HOUR, hour % 12 + 12 * value[KILN_FIELD_HALF_DAY]);
    }
    if (in->ignores_day_of_year)
        fields->present &= ~(1U << KILN_FIELD_DAY_OF_YEAR);
    return kiln_resolve_fields(fields, millis) && kiln_fits_timestamp(*millis / 1000);
}

static kiln_status try_strptime(kiln_call *call, const kiln_value *arg) {
    for (int64_t i = 0; i < arg[1].count; i++) {
        kiln_value format = kiln_item(arg[1], i);
        reading in = {.rest = arg[0]};
        kiln_set_field(&in.fields, KILN_FIELD_YEAR, DEFAULT_YEAR);
        int64_t millis = 0;
        if (!kiln_is_null(format) && take_format(&in, format) && resolve(&in, &millis))
            return kiln_return(call, kiln_timestamp(millis / 1000, (uint32_t)in.nanos));
    }
    return KILN_OK;
}

const kiln_function kiln_fn_try_strptime = {
    .name = "try_strptime",
    .doc =
        "Reads a timestamp with the first of `formats` that fits all of `s` and names a real time, "
        "or gives NULL. "
        "The specifiers are `%Y` year, `%y` year from 1969 to 2068, `%m` month, `%b` and `%B` its "
        "short and full name, `%d` day, `%j` day of the year, `%a` and `%A` weekday (ignored), "
        "`%H` and `%I` hour of 24 and of 12, `%p` AM or PM, `%M` minute, `%S` second, `%f` "
        "fraction of up to 6 digits, `%z` offset (the result is in UTC) and `%%`; any other is an "
        "error. "
        "Numbers need no padding, names are English in any case, and a space stands for any white "
        "space. Missing fields come from 1900-01-01 00:00:00. NULL formats are skipped.",
    .forms = {{"(s string, formats array<string>) -> timestamp", .scalar = try_strptime,
               .compile = {[1] = check_formats}}},
    .examples = {{"try_strptime('12/31/2024', array('%d/%m/%Y', '%m/%d/%Y'))",
                  .gives = "'2024-12-31 00:00:00'"},
                 {"try_strptime('5 mar 2021 1:30 PM', array('%d %b %Y %I:%M %p'))",
                  .gives = "'2021-03-05 13:30:00'"},
                 {"try_strptime('2023-02-29', array('%Y-%m-%d'))", .gives = "NULL"}},
};
