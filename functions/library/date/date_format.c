#include "kiln.h"
#include "library/date/pattern.h"

static kiln_status date_format(kiln_call *call, const kiln_value *arg) {
    int64_t millis = 0;
    KILN_TRY(kiln_read_by_pattern(call, call->compiled[1], arg[0], &millis));
    kiln_buffer out = kiln_new_buffer(call);
    KILN_TRY(kiln_write_by_pattern(&out, call->compiled[2], millis));
    return kiln_return(call, kiln_buffer_string(&out));
}

const kiln_function kiln_fn_date_format = {
    .name = "date_format",
    .brickhouse = {"brickhouse.udf.date.DateFormatUDF"},
    .doc =
        "Reads a time with one Joda-Time pattern and prints it with another, in UTC and English. "
        "The letters are `y` or `Y` year, `M` month, `d` day, `D` day of the year, `x` and `w` ISO "
        "year and week, `e` and `E` weekday as a number and a name, "
        "`H` (0-23), `k` (1-24), `K` (0-11) and `h` (1-12) hour, `a` AM or PM, `m` minute, `s` "
        "second, `S` fraction (to milliseconds), `G` era, `C` century, `Z` offset and `z` zone "
        "(UTC only). "
        "Repeat a letter to pad a number; `MMM` and `MMMM` give the month's name. Put other "
        "letters in single quotes. "
        "A two-digit year is read as at most 80 years ago or 19 ahead. Missing fields come from "
        "1970-01-01 00:00, or from 2000 if there is a month or day. "
        "Text that does not match or names no real time, a result before year 1, and a pattern "
        "that is bad or over 10,000 bytes are errors.",
    .forms = {{"(text text, from_pattern text, to_pattern text) -> string", .scalar = date_format,
               .compile = {[1] = kiln_compile_date_pattern, [2] = kiln_compile_date_pattern}}},
    .examples = {{"date_format('20240305', 'yyyyMMdd', 'EEE, d MMMM yyyy')",
                  .gives = "'Tue, 5 March 2024'"},
                 {"date_format('2024-03-05 01:00+05:30', 'yyyy-MM-dd HH:mmZZ', 'yyyyMMddHH')",
                  .gives = "'2024030419'"},
                 {"date_format('2024-03-05', 'yyyyMMdd', 'yyyy')",
                  .fails = "does not match the pattern"}},
};
