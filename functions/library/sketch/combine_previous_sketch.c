#include "library/sketch/sketch.h"

/* What is kept from row to row is a struct of these. */
enum { GROUP, PACKED, FIELDS };

static kiln_status combine_previous_sketch(kiln_call *call, const kiln_value *arg) {
    kiln_kept *run = call->site;
    bool continues = !kiln_is_null(arg[0]) && kiln_equal(arg[0], kiln_item(run->value, GROUP));
    kiln_value earlier = continues ? kiln_item(run->value, PACKED) : kiln_null();

    kiln_sketch sketch = {.k = KILN_DEFAULT_SKETCH_SIZE};
    KILN_TRY(kiln_sketch_add_packed(call, &sketch, earlier, kiln_null()));
    KILN_TRY(kiln_sketch_add_all(call, &sketch, arg[1]));
    kiln_value fields[FIELDS] = {[GROUP] = arg[0]};
    kiln_value next;
    KILN_TRY(kiln_pack_sketch(call, &sketch, &fields[PACKED]));
    KILN_TRY(kiln_struct(call, fields, FIELDS, &next));
    KILN_TRY(kiln_keep(call, run, next));
    return kiln_return(call,
                       continues ? kiln_item(earlier, KILN_PACKED_STRINGS) : kiln_array(NULL, 0));
}

const kiln_function kiln_fn_combine_previous_sketch = {
    .name = "combine_previous_sketch",
    .brickhouse = {"brickhouse.udf.sketch.CombinePreviousSketchUDF"},
    .doc = "The sketch of the `items` of the earlier rows in the current run of rows with the same "
           "`group`. Distribute and sort by `group` first. A run's first row gives an empty array, "
           "and a NULL `group` is a run of its own. The sketch holds at most 5000 items; NULL "
           "`items` and elements add nothing.",
    .behaviour = KILN_STATEFUL,
    .forms = {{"(group string?, items array<string>?) -> array<string>",
               .scalar = combine_previous_sketch, .site_size = sizeof(kiln_kept)}},
    .examples = {{"combine_previous_sketch(g, s)",
                  .over = "('x', array('a')), ('x', array('b')), ('y', array('c'))",
                  .gives = "[]; ['a']; []"}},
};
