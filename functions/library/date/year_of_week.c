#include "kiln.h"
#include "library/date/days.h"

static kiln_status year_of_week(kiln_call *call, const kiln_value *arg) {
    return kiln_return(call, kiln_integer(kiln_week_year(arg[0].integer)));
}

const kiln_function kiln_fn_year_of_week = {
    .name = "year_of_week",
    .doc =
        "Gives the ISO year that goes with Hive's `weekofyear`: the year of the week's Thursday.",
    .forms = {{"(d date) -> int", .scalar = year_of_week}},
    .examples = {{"year_of_week('2021-01-03')", .gives = "2020"},
                 {"year_of_week('2024-12-30')", .gives = "2025"}},
};
