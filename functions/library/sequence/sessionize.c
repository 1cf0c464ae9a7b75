#include "library/sequence/run.h"

typedef struct last_row {
    kiln_kept user;
    int64_t millis;
    char session[KILN_UUID_SIZE];
    kiln_random random;
} last_row;

static kiln_status sessionize(kiln_call *call, const kiln_value *arg) {
    last_row *last = call->site;
    bool is_same_user = false;
    KILN_TRY(kiln_follow_run(call, &last->user, arg[0], &is_same_user));
    kiln_int128 elapsed = (kiln_int128)arg[1].integer - last->millis;
    bool is_near = elapsed < arg[2].integer && -elapsed < arg[2].integer;
    last->millis = arg[1].integer;
    if (!is_same_user || !is_near || arg[3].boolean)
        KILN_TRY(kiln_random_uuid(call, &last->random, last->session));
    return kiln_return(call, kiln_string(last->session, sizeof last->session));
}

const kiln_function kiln_fn_sessionize = {
    .name = "sessionize",
    .brickhouse = {"brickhouse.udf.collect.SessionizeUDF"},
    .doc = "A session id, which is a random UUID. A row keeps the previous row's id if `user` is "
           "the same, their times are less than `gap` milliseconds apart, and `restart` is false. "
           "A row with a NULL argument gives NULL and is passed over. Distribute the rows by "
           "`user`, and sort them by `user` and `millis`, first.",
    .behaviour = KILN_STATEFUL,
    .forms = {{"(user text, millis bigint[, gap int = 1800000[, restart boolean = false]]) -> "
               "string",
               .scalar = sessionize, .site_size = sizeof(last_row)}},
    .examples = {{"group_count(sessionize(u, t, 60000))",
                  .over = "('ann', 0), ('ann', 59999), ('ann', 119999), ('bob', 120000)",
                  .gives = "0; 1; 0; 0"}},
};
