/* Where Hive's versions differ, casts follow Hive 3 and later. The session's zone is UTC. */
#include "core/decimal.h"
#include "core/time_text.h"

#include <math.h>

static bool is_point_in_time(kiln_kind kind) {
    return kind == KILN_DATE || kind == KILN_TIMESTAMP || kind == KILN_INSTANT;
}

static bool is_countable(kiln_kind kind) {
    return kind == KILN_BOOLEAN || kiln_kind_is_number(kind) || kind == KILN_TIMESTAMP;
}

bool kiln_can_cast(kiln_kind from, kiln_kind to) {
    if (from == KILN_VOID)
        return true;
    if (to == KILN_VOID || !kiln_kind_is_primitive(from) || !kiln_kind_is_primitive(to))
        return false;
    return from == to || kiln_kind_is_string(from) || kiln_kind_is_string(to) ||
           (is_countable(from) && is_countable(to)) ||
           (is_point_in_time(from) && is_point_in_time(to));
}

static kiln_status to_string(kiln_call *call, kiln_value *value, const kiln_type *to) {
    if (value->kind != KILN_STRING && value->kind != KILN_BINARY) {
        kiln_buffer text = kiln_new_buffer(call);
        kiln_write_as_text(&text, *value);
        *value = kiln_buffer_string(&text);
        if (call->failed)
            return KILN_FAILED;
    }
    value->kind = KILN_STRING;
    if (to->kind != KILN_STRING)
        *value = kiln_first_characters(*value, to->length);
    while (to->kind == KILN_CHAR && value->size > 0 && value->bytes[value->size - 1] == ' ')
        value->size--;
    return KILN_OK;
}

static bool is_true(kiln_value value) {
    static const char *const false_words[] = {"", "0", "false", "no", "off"};
    if (value.kind != KILN_STRING)
        return kiln_as_double(value) != 0;
    for (size_t i = 0; i < sizeof false_words / sizeof *false_words; i++) {
        if (kiln_is_word(value, false_words[i]))
            return false;
    }
    return true;
}

/* Keeps as many low bits as `kind` has. */
static int64_t wrapped(int64_t integer, kiln_kind kind) {
    int spare_bits = 64 - (8 << (kind - KILN_TINYINT));
    return (int64_t)((uint64_t)integer << spare_bits) >> spare_bits;
}

static kiln_value if_it_fits(kiln_int128 integer, kiln_kind kind) {
    return integer == wrapped((int64_t)integer, kind) ? kiln_integer((int64_t)integer)
                                                      : kiln_null();
}

/* As Java does it: to the nearest int or long, and from int to anything narrower. */
static int64_t truncated(double real, kiln_kind kind) {
    int64_t most = kind == KILN_BIGINT ? INT64_MAX : INT32_MAX;
    int64_t least = -most - 1;
    if (isnan(real))
        return 0;
    if (real >= (double)most)
        return most;
    return real <= (double)least ? least : (int64_t)real;
}

/* Hive drops a fraction, but takes no exponent. */
static kiln_value text_to_integer(kiln_value text, kiln_kind kind) {
    size_t point = text.size;
    while (point > 0 && kiln_is_digit(text.bytes[point - 1]))
        point--;
    if (point > 0 && text.bytes[point - 1] == '.') {
        text.size = point - 1;
        if (kiln_is_word(text, "") || kiln_is_word(text, "-") || kiln_is_word(text, "+"))
            return kiln_integer(0);
    }
    int64_t integer = 0;
    return kiln_parse_integer(text, &integer) ? if_it_fits(integer, kind) : kiln_null();
}

static kiln_value to_integer(kiln_value value, kiln_kind kind) {
    switch (value.kind) {
    case KILN_STRING:
        return text_to_integer(kiln_trim(value), kind);
    case KILN_DECIMAL:
        return if_it_fits(kiln_unscaled(value) / kiln_decimal_unit(value.scale), kind);
    case KILN_FLOAT:
    case KILN_DOUBLE:
        return kiln_integer(wrapped(truncated(value.real, kind), kind));
    default:
        return kiln_integer(wrapped(value.integer, kind));
    }
}

static kiln_value to_float(kiln_value value) {
    float real = 0;
    if (value.kind != KILN_STRING)
        return kiln_float(kiln_as_float(value));
    return kiln_parse_float(value, &real) ? kiln_float(real) : kiln_null();
}

static kiln_value to_double(kiln_value value) {
    double real = 0;
    if (value.kind != KILN_STRING)
        return kiln_double(kiln_as_double(value));
    return kiln_parse_double(value, &real) ? kiln_double(real) : kiln_null();
}

static kiln_status to_decimal(kiln_call *call, kiln_value *value, const kiln_type *to) {
    /* A float or double stands for the digits that it prints as. */
    if (value->kind == KILN_FLOAT || value->kind == KILN_DOUBLE)
        KILN_TRY(to_string(call, value, kiln_primitive_type(KILN_STRING)));
    kiln_int128 unscaled = value->kind == KILN_BIGINT ? value->integer : kiln_unscaled(*value);
    bool fits = value->kind == KILN_STRING ? kiln_parse_decimal(kiln_trim(*value), to, &unscaled)
                                           : kiln_rescale(&unscaled, value->scale, to);
    *value = kiln_null();
    return fits ? kiln_decimal(call, unscaled, to->scale, value) : KILN_OK;
}

/* Hive reads an integer as milliseconds, but any other number as seconds. */
static kiln_status number_to_timestamp(kiln_call *call, kiln_value *value) {
    static const kiln_type in_nanos = {.kind = KILN_DECIMAL, .precision = 27, .scale = 9};
    if (value->kind == KILN_BIGINT) {
        *value = kiln_timestamp(kiln_floor_divide(value->integer, 1000),
                                kiln_floor_remainder(value->integer, 1000) * 1000000);
        return KILN_OK;
    }
    KILN_TRY(to_decimal(call, value, &in_nanos));
    if (kiln_is_null(*value))
        return KILN_OK;
    int64_t seconds = (int64_t)(kiln_unscaled(*value) / KILN_NANOS_A_SECOND);
    int64_t nanos = (int64_t)(kiln_unscaled(*value) % KILN_NANOS_A_SECOND);
    *value =
        kiln_timestamp(seconds - (nanos < 0), kiln_floor_remainder(nanos, KILN_NANOS_A_SECOND));
    return KILN_OK;
}

static kiln_value between_times(kiln_value time, kiln_kind kind) {
    if (time.kind == kind)
        return time;
    if (kind == KILN_DATE)
        return kiln_date(kiln_floor_divide(time.seconds, KILN_SECONDS_A_DAY));
    if (time.kind == KILN_DATE &&
        __builtin_mul_overflow(time.integer, KILN_SECONDS_A_DAY, &time.seconds))
        return kiln_null();
    time.kind = kind;
    return time;
}

static kiln_status to_time(kiln_call *call, kiln_value *value, kiln_kind kind) {
    if (kiln_kind_is_number(value->kind))
        return number_to_timestamp(call, value);
    *value = value->kind == KILN_STRING ? kiln_read_time(kiln_trim(*value), kind)
                                        : between_times(*value, kind);
    return KILN_OK;
}

static kiln_status timestamp_to_seconds(kiln_call *call, kiln_value *value, kiln_kind kind) {
    if (kiln_kind_is_integer(kind)) {
        *value = kiln_integer(value->seconds);
        return KILN_OK;
    }
    kiln_int128 nanos = (kiln_int128)value->seconds * KILN_NANOS_A_SECOND + value->nanos;
    return kiln_decimal(call, nanos, 9, value);
}

kiln_status kiln_cast(kiln_call *call, kiln_value *value, const kiln_type *to) {
    if (kiln_is_null(*value))
        return KILN_OK;
    if (!kiln_can_cast(value->kind, to->kind))
        return kiln_fail(call, "cannot cast %s to %s", kiln_show(call, *value),
                         kiln_type_name(call, to));
    if (kiln_kind_is_string(to->kind))
        return to_string(call, value, to);

    if (value->kind == KILN_BOOLEAN)
        *value = kiln_integer(value->boolean);
    if (value->kind == KILN_TIMESTAMP && !is_point_in_time(to->kind))
        KILN_TRY(timestamp_to_seconds(call, value, to->kind));
    if (to->kind == KILN_DECIMAL)
        return to_decimal(call, value, to);
    if (to->kind == KILN_BOOLEAN)
        *value = kiln_boolean(is_true(*value));
    else if (kiln_kind_is_integer(to->kind))
        *value = to_integer(*value, to->kind);
    else if (to->kind == KILN_FLOAT)
        *value = to_float(*value);
    else if (to->kind == KILN_DOUBLE)
        *value = to_double(*value);
    else if (to->kind == KILN_BINARY)
        value->kind = KILN_BINARY;
    else
        return to_time(call, value, to->kind);
    return KILN_OK;
}
