#include "library/date/unit.h"

static const kiln_time_unit units[] = {
    {"second", .seconds = 1},
    {"minute", .seconds = 60},
    {"hour", .seconds = 3600},
    {"day", .seconds = KILN_SECONDS_A_DAY},
    {"week", .seconds = 7 * KILN_SECONDS_A_DAY},
    {"month", .months = 1},
    {"quarter", .months = 3},
    {"year", .months = 12},
};

kiln_status kiln_compile_time_unit(kiln_call *call, kiln_value name, void **compiled) {
    for (size_t i = 0; i < sizeof units / sizeof *units; i++) {
        *compiled = (void *)&units[i];
        if (kiln_is_word(name, units[i].name))
            return KILN_OK;
    }
    return kiln_fail(call,
                     "the unit %s is not second, minute, hour, day, week, month, quarter or year",
                     kiln_show(call, name));
}

kiln_status kiln_return_timestamp(kiln_call *call, kiln_int128 seconds, uint32_t nanos) {
    if (!kiln_fits_timestamp(seconds))
        return kiln_fail(call, "the result is outside the years 1 to 9999");
    return kiln_return(call, kiln_timestamp((int64_t)seconds, nanos));
}
