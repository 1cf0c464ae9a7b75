#include "library/sequence/run.h"

typedef struct last_row {
    kiln_kept key;
    kiln_kept x;
} last_row;

static kiln_status previous_value(kiln_call *call, const kiln_value *arg) {
    last_row *last = call->site;
    bool continues = false;
    KILN_TRY(kiln_follow_run(call, &last->key, arg[0], &continues));
    kiln_value previous = continues ? last->x.value : kiln_null();
    KILN_TRY(kiln_keep(call, &last->x, arg[1]));
    return kiln_return(call, previous);
}

const kiln_function kiln_fn_previous_value = {
    .name = "previous_value",
    .brickhouse = {"brickhouse.udf.collect.PreviousValueUDF"},
    .doc = "The previous row's `x` if that row had the same `key`, and otherwise NULL. A NULL key "
           "matches no other. Distribute and sort the rows by `key` first.",
    .behaviour = KILN_STATEFUL,
    .forms = {{"(key string?, x T?) -> T", .scalar = previous_value,
               .site_size = sizeof(last_row)}},
    .examples = {{"previous_value(k, x)", .over = "('a', 1), ('a', 2), ('b', 3), ('b', 4)",
                  .gives = "NULL; 1; NULL; 3"}},
};
