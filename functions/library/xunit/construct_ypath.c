#include "kiln.h"
#include "library/xunit/xunit.h"

static kiln_status construct_ypath(kiln_call *call, const kiln_value *arg) {
    uint32_t count = arg[1].count;
    if (arg[2].count != count)
        return kiln_fail(call, "names and values have different lengths, %u and %u", count,
                         arg[2].count);
    kiln_value *pairs = kiln_allocate(call, count, 2 * sizeof *pairs);
    if (pairs == NULL)
        return KILN_FAILED;
    for (int64_t i = 0; i < count; i++) {
        pairs[2 * i] = kiln_item(arg[1], i);
        pairs[2 * i + 1] = kiln_item(arg[2], i);
        if (kiln_is_null(pairs[2 * i]))
            return kiln_fail(call, "a name is NULL");
    }
    return kiln_return_ypath(call, (kiln_ypath){arg[0], kiln_array(pairs, 2 * (size_t)count)});
}

const kiln_function kiln_fn_construct_ypath = {
    .name = "construct_ypath",
    .brickhouse = {"brickhouse.udf.xunit.ConstructYPathUDF"},
    .doc = "Makes a YPath struct by pairing attribute names with values. A value may be NULL; a "
           "NULL name, or arrays of different lengths, are an error.",
    .forms = {{"(dim string, names array<string>, values array<string>) -> " KILN_YPATH_TYPE,
               .scalar = construct_ypath}},
    .examples =
        {{"construct_ypath('geo', array('country'), array('US'))",
          .gives =
              "{dim: 'geo', attributes: [{attribute_name: 'country', attribute_value: 'US'}]}"},
         {"construct_ypath('geo', array('country', 'state'), array('US'))",
          .fails = "different lengths"}},
};
