#include "library/sequence/run.h"

typedef struct last_row {
    kiln_kept key;
    int64_t position;
} last_row;

static kiln_status group_count(kiln_call *call, const kiln_value *arg) {
    last_row *last = call->site;
    bool continues = false;
    KILN_TRY(kiln_follow_run(call, &last->key, arg[0], &continues));
    last->position = continues ? last->position + 1 : 0;
    return kiln_return(call, kiln_integer(last->position));
}

const kiln_function kiln_fn_group_count = {
    .name = "group_count",
    .brickhouse = {"brickhouse.udf.collect.GroupCountUDF"},
    .doc = "The row's position, from 0, in the current run of rows with the same `key`. A NULL "
           "key gives 0 and ends the run. Distribute and sort the rows by `key` first.",
    .behaviour = KILN_STATEFUL,
    .forms = {{"(key text?) -> int", .scalar = group_count, .site_size = sizeof(last_row)}},
    .examples = {{"group_count(k)", .over = "'a', 'a', 'a', 'b'", .gives = "0; 1; 2; 0"}},
};
