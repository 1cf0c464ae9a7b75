#include "library/date/fields.h"
#include "library/date/pattern.h"

enum { MOST_YEAR_DIGITS = 9 };

typedef struct reading {
    kiln_call *call;
    const kiln_date_pattern *pattern;
    kiln_value rest;
    kiln_date_fields fields;
    bool is_before_christ;
    bool has_signed_year; /* which no era changes */
} reading;

static int larger(int a, int b) {
    return a > b ? a : b;
}

static bool is_same_but_for_case(kiln_call *call, kiln_value a, kiln_value b) {
    kiln_buffer upper_a = kiln_new_buffer(call);
    kiln_buffer upper_b = kiln_new_buffer(call);
    kiln_write_upper(&upper_a, a);
    kiln_write_upper(&upper_b, b);
    return kiln_equal(kiln_buffer_string(&upper_a), kiln_buffer_string(&upper_b));
}

static bool take_literal(reading *in, kiln_value literal) {
    if (literal.size == 1 && kiln_take_byte(&in->rest, literal.bytes[0]))
        return true;
    kiln_value found = kiln_slice(in->rest, 0, literal.size);
    kiln_skip_bytes(&in->rest, literal.size);
    return kiln_equal(found, literal) || is_same_but_for_case(in->call, found, literal);
}

/* The first `size` letters of `name`: as they are, all capital or all small. */
static bool take_spelling(kiln_value *rest, const char *name, size_t size) {
    bool is_same = size <= rest->size;
    bool is_capital = is_same;
    bool is_small = is_same;
    for (size_t i = 0; i < size && (is_same || is_capital || is_small); i++) {
        is_same &= rest->bytes[i] == name[i];
        is_capital &= rest->bytes[i] == kiln_to_capital(name[i]);
        is_small &= rest->bytes[i] == kiln_to_small(name[i]);
    }
    if (!is_same && !is_capital && !is_small)
        return false;
    kiln_skip_bytes(rest, size);
    return true;
}

/* The place in `names` of a full or short name, or -1. */
static int take_name(kiln_value *rest, const char *const *names) {
    for (int i = 0; rest->size > 0 && names[i] != NULL; i++) {
        if (kiln_to_capital(rest->bytes[0]) != names[i][0])
            continue;
        size_t size = strlen(names[i]);
        if (take_spelling(rest, names[i], size) ||
            (size > KILN_SHORT_NAME_SIZE && take_spelling(rest, names[i], KILN_SHORT_NAME_SIZE)))
            return i;
    }
    return -1;
}

static bool take_named(reading *in, kiln_date_field field, const char *const *names, int first) {
    int place = take_name(&in->rest, names);
    kiln_set_field(&in->fields, field, first + place);
    return place >= 0;
}

static bool take_era(reading *in) {
    static const char *const eras[] = {"AD", "CE", "BCE", "BC", NULL};
    int place = take_name(&in->rest, eras);
    in->is_before_christ = place >= 2;
    return place >= 0;
}

static bool take_number(reading *in, kiln_date_field field, int most_digits) {
    return kiln_take_field(&in->rest, most_digits, &in->fields, field);
}

/* An hour counted from 1, whose `last` is hour 0. */
static bool take_clock_hour(reading *in, kiln_date_field field, int most_digits, int last) {
    int64_t hour = 0;
    int digits = kiln_take_digits(&in->rest, most_digits, &hour);
    in->fields.is_out_of_range |= hour == 0;
    kiln_set_field(&in->fields, field, hour == last ? 0 : hour);
    return digits > 0;
}

static bool take_year(reading *in, const kiln_date_token *token) {
    size_t size_before = in->rest.size;
    bool is_negative = token->letter != 'Y' && kiln_take_minus(&in->rest);
    bool has_sign = in->rest.size < size_before;
    int most_digits =
        token->precedes_number ? token->length : larger(token->length, MOST_YEAR_DIGITS);
    int64_t year = 0;
    int digits = kiln_take_digits(&in->rest, most_digits, &year);
    if (token->length == 2 && digits == 2 && !has_sign) {
        year = kiln_widen_year(year, in->pattern->first_short_year);
    } else if (token->length == 2 && token->precedes_number) {
        return false;
    }
    in->has_signed_year = token->letter != 'Y';
    in->fields.is_out_of_range |= token->letter == 'Y' && year == 0;
    kiln_set_field(&in->fields, token->letter == 'x' ? KILN_FIELD_WEEK_YEAR : KILN_FIELD_YEAR,
                   is_negative ? -year : year);
    return digits > 0;
}

static bool take_fraction(reading *in, int most_digits) {
    int64_t nanos = 0;
    bool is_there = kiln_take_fraction(&in->rest, most_digits, &nanos);
    kiln_set_field(&in->fields, KILN_FIELD_MILLI, nanos / 1000000);
    return is_there;
}

static bool take_zone(reading *in, const kiln_date_token *token) {
    if (token->letter == 'z' || token->length > 2)
        return kiln_take_byte(&in->rest, 'U') && kiln_take_byte(&in->rest, 'T') &&
               kiln_take_byte(&in->rest, 'C');
    return kiln_take_offset_field(&in->rest, &in->fields);
}

static bool take_token(reading *in, const kiln_date_token *token) {
    int digits = larger(token->length, 2);
    switch (token->letter) {
    case 0:
        return take_literal(in, token->literal);
    case 'G':
        return take_era(in);
    case 'C':
        return take_number(in, KILN_FIELD_CENTURY, digits);
    case 'y':
    case 'Y':
    case 'x':
        return take_year(in, token);
    case 'M':
        return token->length <= 2 ? take_number(in, KILN_FIELD_MONTH, digits)
                                  : take_named(in, KILN_FIELD_MONTH, kiln_month_names, 1);
    case 'w':
        return take_number(in, KILN_FIELD_WEEK, digits);
    case 'D':
        return take_number(in, KILN_FIELD_DAY_OF_YEAR, larger(token->length, 3));
    case 'd':
        return take_number(in, KILN_FIELD_DAY, digits);
    case 'e':
        return take_number(in, KILN_FIELD_WEEKDAY, token->length);
    case 'E':
        return take_named(in, KILN_FIELD_WEEKDAY, kiln_weekday_names, 1);
    case 'a':
        return take_named(in, KILN_FIELD_HALF_DAY, kiln_half_day_names, 0);
    case 'H':
        return take_number(in, KILN_FIELD_HOUR, digits);
    case 'k':
        return take_clock_hour(in, KILN_FIELD_HOUR, digits, 24);
    case 'K':
        return take_number(in, KILN_FIELD_HOUR_OF_HALF_DAY, digits);
    case 'h':
        return take_clock_hour(in, KILN_FIELD_HOUR_OF_HALF_DAY, digits, 12);
    case 'm':
        return take_number(in, KILN_FIELD_MINUTE, digits);
    case 's':
        return take_number(in, KILN_FIELD_SECOND, digits);
    case 'S':
        return take_fraction(in, token->length);
    default:
        return take_zone(in, token);
    }
}

kiln_status kiln_read_by_pattern(kiln_call *call, const kiln_date_pattern *pattern, kiln_value text,
                                 int64_t *millis) {
    reading in = {.call = call, .pattern = pattern, .rest = text};
    size_t matched = 0;
    while (matched < pattern->count && take_token(&in, &pattern->tokens[matched]))
        matched++;
    if (matched < pattern->count || in.rest.size > 0)
        return kiln_fail(call, "%s does not match the pattern %s", kiln_show(call, text),
                         kiln_show(call, pattern->source));
    if (in.is_before_christ && !in.has_signed_year)
        return kiln_fail(call, "%s is before year 1", kiln_show(call, text));
    if (!kiln_resolve_fields(&in.fields, millis))
        return kiln_fail(call, "there is no such time as %s, read as %s", kiln_show(call, text),
                         kiln_show(call, pattern->source));
    return KILN_OK;
}
