#include "kiln.h"

static kiln_status bind_element_type(kiln_call *call, const kiln_value *arg) {
    const kiln_type *element = NULL;
    KILN_TRY(kiln_parse_type(call, arg[0].bytes, arg[0].size, &element));
    return kiln_bind(call, 'T', element);
}

static kiln_status empty_array(kiln_call *call, const kiln_value *arg) {
    (void)arg;
    return kiln_return(call, kiln_array(NULL, 0));
}

const kiln_function kiln_fn_empty_array = {
    .name = "empty_array",
    .brickhouse = {"brickhouse.udf.collect.EmptyArrayUDF"},
    .doc = "An empty array whose element type is `type`, in Hive's notation.",
    .forms = {{"(type const string) -> array<T>", .scalar = empty_array,
               .prepare = bind_element_type}},
    .examples = {{"empty_array('int')", .gives = "[]"},
                 {"empty_array('map<string,double>')", .gives = "[]"}},
};
