/* Type strings, and expressions with their rows. */
#include "core/expression_tree.h"
#include "tests/fuzz/target.h"

#include <stdlib.h>

#define OVER " OVER "

kiln_status start_types(kiln_call *call, const fuzz_target *self) {
    (void)call, (void)self;
    save_seed(kiln_c_string("map<string,array<struct<a:int,`b c`:decimal(10,2)>>>"));
    save_seed(kiln_c_string("STRUCT<a:varchar(3),b:char(2),c:timestamp with local time zone>"));
    save_seed(kiln_c_string("struct<a:interval_day_time,b:double precision,c:binary,d:date>"));
    return KILN_OK;
}

kiln_status run_type(kiln_site *site, kiln_value input) {
    kiln_call *call = kiln_site_call(site);
    const kiln_type *type = NULL;
    KILN_TRY(kiln_parse_type(call, input.bytes, input.size, &type));
    if (!kiln_same_type(type, type) || kiln_type_name(call, type) == NULL)
        abort();
    return kiln_common_type(call, type, type, &type);
}

kiln_status start_expressions(kiln_call *call, const fuzz_target *self) {
    (void)self;
    for (size_t i = 0; i < kiln_registry_size; i++) {
        const kiln_function *function = kiln_registry[i].function;
        for (size_t each = 0; each < kiln_example_count(function); each++) {
            kiln_buffer seed = kiln_new_buffer(call);
            kiln_write_c_string(&seed, function->examples[each].call);
            if (function->examples[each].over != NULL) {
                kiln_write_c_string(&seed, OVER);
                kiln_write_c_string(&seed, function->examples[each].over);
            }
            save_seed(kiln_buffer_string(&seed));
        }
    }
    return KILN_OK;
}

/* The cap on memory ends a table function that would go on for long. */
kiln_status run_expression(kiln_site *site, kiln_value input) {
    kiln_call *call = kiln_site_call(site);
    const char *expression = terminated(call, take_field(&input, OVER));
    kiln_value lines;
    return kiln_run_expression(call, expression,
                               kiln_is_null(input) ? NULL : terminated(call, input), &lines);
}
