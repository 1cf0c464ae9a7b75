#include "kiln.h"
#include "library/date/pattern.h"

/* Takes a number and its `letter`, if they come next, and gives the number in thousandths. */
static int64_t take_part(kiln_value *rest, char letter) {
    kiln_value after = *rest;
    bool is_negative = kiln_take_minus(&after);
    int64_t whole = 0;
    if (kiln_take_digits(&after, INT32_MAX, &whole) == 0 ||
        whole > (int64_t)INT32_MAX + is_negative)
        return 0;
    int64_t nanos = 0;
    if (letter == 'S' && (kiln_take_byte(&after, '.') || kiln_take_byte(&after, ',')))
        kiln_take_fraction(&after, INT32_MAX, &nanos);
    if (!kiln_take_letter(&after, letter))
        return 0;
    *rest = after;
    int64_t thousandths = whole * 1000 + nanos / 1000000;
    return is_negative ? -thousandths : thousandths;
}

static kiln_status read_period(kiln_call *call, kiln_value text, int64_t *seconds) {
    kiln_value rest = text;
    bool is_period = kiln_take_letter(&rest, 'P');
    if (is_period && (take_part(&rest, 'Y') != 0 || take_part(&rest, 'M') != 0))
        return kiln_fail(call, "the period %s has years or months, whose length varies",
                         kiln_show(call, text));
    int64_t millis = take_part(&rest, 'W') * 7 * KILN_SECONDS_A_DAY;
    millis += take_part(&rest, 'D') * KILN_SECONDS_A_DAY;
    if (kiln_take_letter(&rest, 'T')) {
        is_period &= rest.size > 0;
        millis += take_part(&rest, 'H') * 3600;
        millis += take_part(&rest, 'M') * 60;
        millis += take_part(&rest, 'S');
    }
    if (!is_period || rest.size > 0)
        return kiln_fail(call, "%s is not a period such as P1W2DT3H4M5S", kiln_show(call, text));
    *seconds = millis / 1000;
    return KILN_OK;
}

static kiln_status compile_period(kiln_call *call, kiln_value text, void **compiled) {
    *compiled = kiln_allocate(call, 1, sizeof(int64_t));
    return *compiled == NULL ? KILN_FAILED : read_period(call, text, *compiled);
}

static kiln_status compile_default_pattern(kiln_call *call, const kiln_value *arg) {
    (void)arg;
    return kiln_compile_date_pattern(call, kiln_c_string("YYYY-MM-dd HH:mm:ss"), &call->site);
}

static kiln_status add_iso_period(kiln_call *call, const kiln_value *arg) {
    const kiln_date_pattern *pattern = kiln_is_null(arg[1]) ? call->site : call->compiled[1];
    const int64_t *seconds = call->compiled[2];
    int64_t millis = 0;
    KILN_TRY(kiln_read_by_pattern(call, pattern, arg[0], &millis));
    if (__builtin_add_overflow(millis, *seconds * 1000, &millis))
        return kiln_fail(call, "the result is too far from 1970 for 64 bits of milliseconds");
    kiln_buffer out = kiln_new_buffer(call);
    KILN_TRY(kiln_write_by_pattern(&out, pattern, millis));
    return kiln_return(call, kiln_buffer_string(&out));
}

const kiln_function kiln_fn_add_iso_period = {
    .name = "add_iso_period",
    .brickhouse = {"brickhouse.udf.date.AddISOPeriodUDF"},
    .doc = "Adds an ISO 8601 period to a time that is read and printed with `pattern`. Patterns "
           "are those of `date_format`, and NULL means `YYYY-MM-dd HH:mm:ss`. "
           "A period is `P[nW][nD][T[nH][nM][nS]]`, where each number may have a sign, as in "
           "`P-1D`. The total is cut to whole seconds. "
           "Years or months other than 0, text that does not match, and a result before year 1 are "
           "errors.",
    .forms = {{"(text text, pattern text?, period text) -> string", .scalar = add_iso_period,
               .prepare = compile_default_pattern,
               .compile = {[1] = kiln_compile_date_pattern, [2] = compile_period}}},
    .examples = {{"add_iso_period('20240228', 'YYYYMMdd', 'P2D')", .gives = "'20240301'"},
                 {"add_iso_period('2024-01-31 00:00:00', NULL, 'P1DT-90M')",
                  .gives = "'2024-01-31 22:30:00'"},
                 {"add_iso_period('20240228', 'YYYYMMdd', 'P1M')", .fails = "has years or months"}},
};
