#include "kiln.h"
#include "library/date/pattern.h"

typedef struct unit {
    const char *name;
    int64_t millis;
    int64_t months;
} unit;

/* The first is the default. */
static const unit units[] = {
    {"days", .millis = KILN_MILLIS_A_DAY},
    {"day", .millis = KILN_MILLIS_A_DAY},
    {"millis", .millis = 1},
    {"seconds", .millis = 1000},
    {"minutes", .millis = 60000},
    {"hours", .millis = 3600000},
    {"months", .months = 1},
    {"years", .months = 12},
};

static kiln_status find_unit(kiln_call *call, kiln_value name, void **compiled) {
    for (size_t i = 0; i < sizeof units / sizeof *units; i++) {
        *compiled = (void *)&units[i];
        if (kiln_is_word(name, units[i].name))
            return KILN_OK;
    }
    return kiln_fail(call,
                     "the unit %s is not millis, seconds, minutes, hours, days, months or years",
                     kiln_show(call, name));
}

/* False if the time leaves 64 bits, and so is past any end. */
static bool advance(int64_t *time, const unit *by, int64_t step) {
    kiln_int128 distance = step * by->millis;
    if (by->months != 0) {
        int64_t day = kiln_floor_divide(*time, KILN_MILLIS_A_DAY);
        distance = (kiln_int128)(kiln_add_months(day, step * by->months) - day) * KILN_MILLIS_A_DAY;
    }
    return !__builtin_add_overflow(*time, distance, time);
}

static kiln_status date_range(kiln_call *call, const kiln_value *arg) {
    const unit *by = kiln_is_null(arg[3]) ? &units[0] : call->compiled[3];
    const kiln_date_pattern *pattern = call->compiled[4];
    int64_t step = arg[2].integer;
    int64_t time = 0;
    int64_t end = 0;
    KILN_TRY(kiln_read_by_pattern(call, pattern, arg[0], &time));
    KILN_TRY(kiln_read_by_pattern(call, pattern, arg[1], &end));
    if (time <= end && step < 1)
        return kiln_fail(call, "step must be at least 1");

    kiln_buffer out = kiln_new_buffer(call);
    for (int64_t index = 0; time <= end; index++) {
        out.size = 0;
        KILN_TRY(kiln_write_by_pattern(&out, pattern, time));
        KILN_TRY(kiln_emit(call, (kiln_value[]){kiln_buffer_string(&out), kiln_integer(index)}));
        if (!advance(&time, by, step))
            break;
    }
    return KILN_OK;
}

const kiln_function kiln_fn_date_range = {
    .name = "date_range",
    .brickhouse = {"brickhouse.udf.date.DateRangeUDTF"},
    .doc = "One row for each time from `start` up to and including `end`, `step` units apart, with "
           "an `index` from 0. "
           "The units are `millis`, `seconds`, `minutes`, `hours`, `days` (also for NULL), "
           "`months` and `years`. "
           "Months and years are added to the previous row, cutting the day back to fit, so 31 "
           "January 2023 leads to 28 February and 28 March. "
           "Times are read and printed with `pattern`, as in `date_format`. There are no rows if "
           "`start` is after `end`; otherwise a step below 1 is an error.",
    .forms = {{"(start string, end string[, step int = 1[, unit string? = 'days'[, pattern string "
               "= 'YYYYMMdd']]]) -> table(date string, index int)",
               .rows = date_range, .compile = {[3] = find_unit, [4] = kiln_compile_date_pattern}}},
    .examples = {{"date_range('20240228', '20240301')",
                  .gives = "'20240228', 0; '20240229', 1; '20240301', 2"},
                 {"date_range('2024-01', '2024-06', 3, 'months', 'yyyy-MM')",
                  .gives = "'2024-01', 0; '2024-04', 1"},
                 {"date_range('20240101', '20240102', 0)", .fails = "step must be at least 1"}},
};
