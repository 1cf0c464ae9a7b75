#include "kiln.h"
#include "library/date/days.h"

enum { WORKDAYS_A_WEEK = 5 };

/* Makes a sorted kiln_list of the distinct holidays that fall on Monday to Friday. */
static kiln_status compile_holidays(kiln_call *call, kiln_value dates, void **compiled) {
    kiln_list *holidays = kiln_allocate_zeros(call, 1, sizeof *holidays);
    if (holidays == NULL)
        return KILN_FAILED;
    for (int64_t i = 0; i < dates.count; i++) {
        kiln_value date = kiln_item(dates, i);
        if (!kiln_is_null(date) && kiln_weekday(date.integer) <= WORKDAYS_A_WEEK)
            KILN_TRY(kiln_add(call, holidays, date));
    }
    *compiled = holidays;
    return kiln_sort_list(call, holidays, kiln_ascending, SIZE_MAX);
}

static int64_t holidays_before(const kiln_list *holidays, int64_t day) {
    int64_t low = 0;
    int64_t high = holidays == NULL ? 0 : holidays->count;
    while (low < high) {
        int64_t middle = (low + high) / 2;
        if (holidays->items[middle].integer < day)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

/* Counted from an arbitrary day, so only differences have a meaning. */
static int64_t business_days_before(const kiln_list *holidays, int64_t day) {
    int since_monday = kiln_weekday(day) - 1;
    return kiln_floor_divide(day - since_monday, 7) * WORKDAYS_A_WEEK +
           (since_monday < WORKDAYS_A_WEEK ? since_monday : WORKDAYS_A_WEEK) -
           holidays_before(holidays, day);
}

static kiln_status business_days_between(kiln_call *call, const kiln_value *arg) {
    const kiln_list *holidays = call->compiled[2];
    /* Going back, `a` still counts and `b` does not. */
    int shift = arg[1].integer < arg[0].integer;
    int64_t count = business_days_before(holidays, arg[1].integer + shift) -
                    business_days_before(holidays, arg[0].integer + shift);
    return kiln_return(call, kiln_integer(count));
}

const kiln_function kiln_fn_business_days_between = {
    .name = "business_days_between",
    .doc = "Counts the Mondays to Fridays from `a` up to but not including `b`, less any "
           "`holidays`. The count is negative if `b` is earlier; `a` still counts and `b` does "
           "not. NULL elements of `holidays` are skipped.",
    .forms = {{"(a date, b date[, holidays array<date>]) -> int", .scalar = business_days_between,
               .compile = {[2] = compile_holidays}}},
    .examples = {{"business_days_between('2024-12-23', '2024-12-30')", .gives = "5"},
                 {"business_days_between('2024-12-23', '2024-12-30', array('2024-12-25'))",
                  .gives = "4"}},
};
