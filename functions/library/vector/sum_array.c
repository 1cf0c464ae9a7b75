#include "library/vector/series.h"
#include "library/vector/vector.h"

static kiln_status sum_array(kiln_call *call, const kiln_value *arg) {
    kiln_value series = arg[0];
    KILN_TRY(kiln_read_series(call, &series));
    return kiln_return(call, kiln_double(kiln_vector_sum(series)));
}

const kiln_function kiln_fn_sum_array = {
    .name = "sum_array",
    .brickhouse = {"brickhouse.udf.timeseries.SumArrayUDF"},
    .doc = "The sum of the elements of `xs`, added as doubles from left to right. NULLs, and "
           "strings that are not numbers, are left out; with nothing to add the sum is 0.0.",
    .forms = {{"(xs array<double>) -> double", .scalar = sum_array},
              {"(xs array<string>) -> double", .scalar = sum_array}},
    .examples = {{"sum_array(array(1, 2, NULL, 4))", .gives = "7.0"},
                 {"sum_array(array('1.5', 'n/a', '2'))", .gives = "3.5"}},
};
