#include "kiln.h"

#include <math.h>

enum { START, STOP, STEP };

static kiln_status fail_to_arrive(kiln_call *call, const kiln_value *arg) {
    return kiln_fail(call, "a step of %s never gets from %s to %s",
                     call->argc > STEP ? kiln_show(call, arg[STEP]) : "1",
                     kiln_show(call, arg[START]), kiln_show(call, arg[STOP]));
}

static kiln_status make_room(kiln_call *call, kiln_list *list, double steps) {
    if (steps >= KILN_MAX_ELEMENTS)
        return kiln_fail(call, "start and stop are too far apart: the limit is %d elements",
                         KILN_MAX_ELEMENTS);
    return kiln_list_reserve(call, list, (size_t)steps + 1);
}

/* Integers, dates and decimals are all whole numbers of some unit. */
static kiln_int128 units_of(kiln_value value) {
    return value.kind == KILN_DECIMAL ? kiln_unscaled(value) : value.integer;
}

static kiln_int128 units_in_one(kiln_value value) {
    kiln_int128 units = 1;
    for (int place = 0; place < value.scale; place++)
        units *= 10;
    return units;
}

static kiln_status exact_sequence(kiln_call *call, const kiln_value *arg, kiln_list *list) {
    kiln_int128 start = units_of(arg[START]);
    kiln_int128 stop = units_of(arg[STOP]);
    int direction = start < stop ? 1 : -1;
    kiln_int128 step =
        call->argc > STEP ? units_of(arg[STEP]) : direction * units_in_one(arg[START]);
    if (step * direction <= 0)
        return fail_to_arrive(call, arg);

    /* Unsigned, since two decimals can be further apart than the signed type holds. */
    kiln_uint128 distance = ((kiln_uint128)stop - (kiln_uint128)start) * (kiln_uint128)direction;
    kiln_uint128 steps = distance / (kiln_uint128)(step * direction);
    KILN_TRY(make_room(call, list, (double)steps));
    kiln_uint128 next = (kiln_uint128)start;
    for (size_t i = 0; i <= (size_t)steps; i++, next += (kiln_uint128)step) {
        kiln_value item = arg[START];
        if (item.kind == KILN_DECIMAL)
            KILN_TRY(kiln_decimal(call, (kiln_int128)next, item.scale, &item));
        else
            item.integer = (int64_t)next;
        KILN_TRY(kiln_append(call, list, item));
    }
    return KILN_OK;
}

static kiln_status real_sequence(kiln_call *call, const kiln_value *arg, kiln_list *list) {
    double start = arg[START].real;
    double stop = arg[STOP].real;
    double step = call->argc > STEP ? arg[STEP].real : copysign(1, stop - start);
    double steps = (stop - start) / step;
    if (!isfinite(steps) || !isfinite(step) || signbit(steps))
        return fail_to_arrive(call, arg);

    /* Three steps of 0.1 arrive at 0.3, though rounding has them pass it by a hair. */
    steps *= 1 + (arg[START].kind == KILN_FLOAT ? 0x1p-22 : 0x1p-48);
    KILN_TRY(make_room(call, list, steps));
    for (size_t i = 0; i <= (size_t)steps; i++) {
        kiln_value item = arg[START];
        double next = start + (double)i * step;
        item.real = step > 0 ? fmin(next, stop) : fmax(next, stop);
        KILN_TRY(kiln_append(call, list, item));
    }
    return KILN_OK;
}

static kiln_status sequence(kiln_call *call, const kiln_value *arg) {
    kiln_list list = {0};
    if (kiln_equal(arg[START], arg[STOP]))
        KILN_TRY(kiln_append(call, &list, arg[START]));
    else if (arg[START].kind == KILN_FLOAT || arg[START].kind == KILN_DOUBLE)
        KILN_TRY(real_sequence(call, arg, &list));
    else
        KILN_TRY(exact_sequence(call, arg, &list));
    return kiln_return(call, kiln_list_value(&list));
}

const kiln_function kiln_fn_sequence = {
    .name = "sequence",
    .doc = "The numbers or dates from `start` to `stop`, both included. The step is 1 or -1 unless "
           "given. One that leads away from `stop`, or is 0, is an error, except that when `start` "
           "equals `stop` any step gives that one element.",
    .forms = {{"(start N, stop N[, step N]) -> array<N>", .scalar = sequence},
              {"(start date, stop date[, days int]) -> array<date>", .scalar = sequence}},
    .examples = {{"sequence(3, 1)", .gives = "[3, 2, 1]"},
                 {"sequence(0, 10, 4)", .gives = "[0, 4, 8]"},
                 {"sequence(DATE '2024-02-28', DATE '2024-03-01', 2)",
                  .gives = "['2024-02-28', '2024-03-01']"},
                 {"sequence(1, 5, -1)", .fails = "a step of -1 never gets from 1 to 5"}},
};
