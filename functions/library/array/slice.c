#include "library/array/positions.h"

static kiln_status check_bounds(kiln_call *call, const kiln_value *arg) {
    if (arg[2].integer < 0)
        return kiln_fail(call, "len must not be negative, but is %s", kiln_show(call, arg[2]));
    return kiln_check_position(call, "start", arg[1]);
}

static kiln_status slice(kiln_call *call, const kiln_value *arg) {
    KILN_TRY(check_bounds(call, arg));
    int64_t first = kiln_index_at(arg[0], arg[1]);
    size_t skipped = first < 0 ? SIZE_MAX : (size_t)first;
    return kiln_return(call, kiln_slice(arg[0], skipped, (size_t)arg[2].integer));
}

const kiln_function kiln_fn_slice = {
    .name = "slice",
    .doc = "At most `len` elements of `a`, from position `start`. Positions count from 1, unlike "
           "in `a[i]` and Hive's `array_slice`, and a negative `start` counts from the end. A "
           "`start` outside `a` gives an empty array. A `start` of 0 or a negative `len` is an "
           "error.",
    .forms = {{"(a array<T>, start int, len int) -> array<T>", .scalar = slice,
               .prepare = check_bounds, .moves = "T"}},
    .examples = {{"slice(array(1, 2, 3, 4), 2, 2)", .gives = "[2, 3]"},
                 {"slice(array(1, 2, 3, 4), -1, 5)", .gives = "[4]"},
                 {"slice(array(1), 0, 1)", .fails = "start must not be 0"}},
};
