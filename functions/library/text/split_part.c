#include "kiln.h"

static kiln_status check_place(kiln_call *call, const kiln_value *arg) {
    if (!kiln_is_null(arg[2]) && arg[2].integer == 0)
        return kiln_fail(call, "n must not be 0: fields count from 1, or from -1 at the end");
    return KILN_OK;
}

static int64_t find_separator(kiln_value text, kiln_value separator) {
    return separator.size > 0 ? kiln_find_text(text, separator, 0) : -1;
}

/* From the front, which matters where separators overlap. */
static int64_t count_fields(kiln_value text, kiln_value separator) {
    int64_t count = 1;
    for (int64_t at; (at = find_separator(text, separator)) >= 0; count++)
        kiln_skip_bytes(&text, (size_t)at + separator.size);
    return count;
}

static kiln_status split_part(kiln_call *call, const kiln_value *arg) {
    KILN_TRY(check_place(call, arg));
    kiln_value rest = arg[0];
    kiln_value separator = arg[1];
    int64_t place = arg[2].integer;
    if (place < 0)
        place += count_fields(rest, separator) + 1;
    for (; place >= 1; place--) {
        int64_t end = find_separator(rest, separator);
        if (place == 1)
            return kiln_return(call, end < 0 ? rest : kiln_slice(rest, 0, (size_t)end));
        if (end < 0)
            break;
        kiln_skip_bytes(&rest, (size_t)end + separator.size);
    }
    return kiln_return(call, kiln_c_string(""));
}

const kiln_function kiln_fn_split_part = {
    .name = "split_part",
    .doc = "Gives field `n` of `s`, split at the plain text `sep`. Fields count from 1, or from -1 "
           "at the end; a missing one is '', and 0 is an error. An empty `sep` leaves `s` whole.",
    .forms = {{"(s string, sep string, n int) -> string", .scalar = split_part,
               .prepare = check_place}},
    .examples = {{"split_part('a.b.c', '.', 2)", .gives = "'b'"},
                 {"split_part('a.b.c', '.', -1)", .gives = "'c'"},
                 {"split_part('a.b.c', '.', 4)", .gives = "''"},
                 {"split_part('a.b.c', '.', 0)", .fails = "n must not be 0"}},
};
