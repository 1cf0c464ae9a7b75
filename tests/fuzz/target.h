/* What libFuzzer can be aimed at. One program holds them all, and KILN_FUZZ names the one to run.
 */
#ifndef KILN_TESTS_FUZZ_TARGET_H
#define KILN_TESTS_FUZZ_TARGET_H

#include "core/registry.h"
#include "core/site.h"

typedef struct fuzz_target fuzz_target;

struct fuzz_target {
    const char *name;
    /* Readies the target, and saves its seeds. The call lasts as long as the program. */
    kiln_status (*start)(kiln_call *call, const fuzz_target *self);
    /* The input may be refused. The site is new. */
    kiln_status (*run)(kiln_site *site, kiln_value input);
    const char *words; /* for `arguments`: the families and functions that it calls */
};

void save_seed(kiln_value seed);

/* The text that comes before the first `separator` in `*rest`, which moves on, or becomes NULL. */
kiln_value take_field(kiln_value *rest, const char *separator);

/* With a terminating zero. */
const char *terminated(kiln_call *call, kiln_value text);

kiln_status start_arguments(kiln_call *call, const fuzz_target *self);
kiln_status run_arguments(kiln_site *site, kiln_value input);
kiln_status start_partials(kiln_call *call, const fuzz_target *self);
kiln_status run_partial(kiln_site *site, kiln_value input);
kiln_status start_types(kiln_call *call, const fuzz_target *self);
kiln_status run_type(kiln_site *site, kiln_value input);
kiln_status start_expressions(kiln_call *call, const fuzz_target *self);
kiln_status run_expression(kiln_site *site, kiln_value input);
kiln_status start_rows(kiln_call *call, const fuzz_target *self);
kiln_status run_rows(kiln_site *site, kiln_value input);
kiln_status start_manifests(kiln_call *call, const fuzz_target *self);
kiln_status run_manifest(kiln_site *site, kiln_value input);

#endif
