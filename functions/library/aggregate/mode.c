#include "library/aggregate/tally.h"

static kiln_status finish(kiln_call *call, const kiln_value *state) {
    (void)state;
    KILN_TRY(kiln_keep_commonest(call, 1));
    return kiln_return(call, kiln_key_at(kiln_dict_value(&call->group.dict), 0));
}

const kiln_function kiln_fn_mode = {
    .name = "mode",
    .doc = "The commonest non-NULL `x` of a group, or NULL if there is none. A tie goes to the "
           "smallest.",
    .forms = {{"(x T) -> T", .state = "map<T,bigint>", .step = kiln_tally,
               .merge = kiln_merge_tallies, .finish = finish}},
    .examples = {{"mode(x)", .over = "9, 2, 9, 4, 2", .gives = "2"}},
};
