#include "kiln.h"
#include "library/xunit/dimension.h"
#include "library/xunit/xunit.h"

typedef struct explosion {
    kiln_call *call;
    kiln_dimension *dimensions; /* those that have YPaths */
    size_t count;
    kiln_buffer text; /* the XUnit so far */
    int64_t emitted;
} explosion;

/*
 * Emits the text so far with each combination of 1 to `most` YPaths from dimension `first` on. No
 * input can make this recurse far: depth n is reached only after 2^(n-1) rows.
 */
static kiln_status emit_combinations(explosion *all, size_t first, int64_t most) {
    size_t start = all->text.size;
    for (size_t i = first; i < all->count; i++) {
        for (; kiln_write_next_ypath(&all->text, &all->dimensions[i]); all->text.size = start) {
            KILN_TRY(kiln_emit(all->call, (kiln_value[]){kiln_buffer_string(&all->text)}));
            all->emitted++;
        }
    }
    for (size_t next = all->count - 1; most > 1 && next > first; next--) {
        for (; kiln_write_next_ypath(&all->text, &all->dimensions[next - 1]);
             all->text.size = start) {
            kiln_write_byte(&all->text, ',');
            KILN_TRY(emit_combinations(all, next, most - 1));
        }
    }
    return KILN_OK;
}

static kiln_status xunit_explode(kiln_call *call, const kiln_value *arg) {
    explosion all = {.call = call,
                     .text = kiln_new_buffer(call),
                     .dimensions = kiln_allocate(call, arg[0].count, sizeof(kiln_dimension))};
    if (all.dimensions == NULL)
        return KILN_FAILED;
    for (int64_t i = 0; i < arg[0].count; i++) {
        kiln_dimension *dimension = &all.dimensions[all.count];
        KILN_TRY(kiln_read_dimension(call, kiln_item(arg[0], i), dimension));
        all.count += dimension->level_count > 0;
    }

    if (arg[2].boolean)
        KILN_TRY(kiln_emit(call, (kiln_value[]){kiln_c_string(KILN_GLOBAL_XUNIT)}));
    int64_t most = arg[1].integer;
    if (most < 1 || all.count == 0)
        return KILN_OK;
    KILN_TRY(emit_combinations(&all, 0, most));
    return kiln_count(call, kiln_c_string("XUnitExplode"), kiln_c_string("NumXUnits"), all.emitted,
                      NULL);
}

const kiln_function kiln_fn_xunit_explode = {
    .name = "xunit_explode",
    .brickhouse = {"brickhouse.udf.xunit.XUnitExplodeUDTF"},
    .doc =
        "One row for each XUnit that an event belongs to. Each element of `dims` is a struct with "
        "the fields `dim string`, `attr_names array<string>` and `attr_values array<string>`, and "
        "has a YPath for each level of its attributes. A value may list alternatives with `|`; "
        "they are trimmed, and `/` becomes a space. A value that is NULL, blank or `null` ends the "
        "levels, and a struct with a NULL field has none. The rows are `/G`, unless `global` is "
        "false, and every combination of up to `max_dims` YPaths from different structs. Names and "
        "values of different lengths are an error. Rows other than `/G` are counted in the counter "
        "`NumXUnits` of the group `XUnitExplode`.",
    .forms = {{"(dims array<T>[, max_dims int = 2147483647[, global boolean = true]]) -> "
               "table(xunit string)",
               .rows = xunit_explode, .prepare = kiln_prepare_dimensions,
               .site_size = sizeof(kiln_dimension_layout)}},
    .examples = {{"xunit_explode(array(named_struct('dim', 'geo', 'attr_names', array('country', "
                  "'state'), 'attr_values', array('US', 'CA'))))",
                  .gives = "'/G'; '/geo/country=US'; '/geo/country=US/state=CA'"},
                 {"xunit_explode(array(named_struct('dim', 'age', 'attr_names', array('bucket'), "
                  "'attr_values', array('18-24')), named_struct('dim', 'os', 'attr_names', "
                  "array('name'), 'attr_values', array('bsd'))), 2, false)",
                  .gives =
                      "'/age/bucket=18-24'; '/os/name=bsd'; '/age/bucket=18-24,/os/name=bsd'"}},
};
