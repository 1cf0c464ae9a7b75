/* The inside of a call site, for the core and for hosts that speak the wire format. */
#ifndef KILN_CORE_SITE_INTERNAL_H
#define KILN_CORE_SITE_INTERNAL_H

#include "core/arena.h"
#include "core/service.h"
#include "core/signature.h"
#include "core/site.h"
#include "core/wire.h"

enum { KILN_VARIABLES = 26, KILN_MAX_MESSAGE = 1024 };

/* What a `compile` made of an argument's latest value. */
typedef struct kiln_compilation {
    kiln_arena memory;
    kiln_compiler compiler;
    kiln_value source;
    void *compiled;
} kiln_compilation;

/* How one argument reaches the body. */
typedef struct kiln_binding {
    const kiln_parameter *parameter;
    const kiln_type *given;
    kiln_compilation *compilation;
    bool is_constant;
    bool varies; /* each row brings a value */
    bool needs_coercion;
    bool is_nullable;
} kiln_binding;

struct kiln_site {
    kiln_call call; /* first, so that a call leads to its site */
    const kiln_function *function;
    const kiln_form *form;
    kiln_signature signature;
    const kiln_type *variables[KILN_VARIABLES];
    const kiln_type *declared_result; /* what the signature says, whatever `prepare` did */
    const kiln_type *state_pattern;
    const kiln_type *state_type;

    /* Hive's planner and an aggregate's tasks may disagree on what is a constant. */
    bool trusts_only_declared_constants;
    bool has_null_constant; /* where the body does not take one, so no row reaches it */
    bool adapts_rows;       /* some varying argument is converted or compiled */
    kiln_binding *bindings;
    kiln_value *values;

    kiln_arena *memory; /* where kiln_allocate takes from */
    kiln_arena lasting;
    kiln_arena passing;

    kiln_bytes output;
    size_t batch_size; /* of a table function's output, in bytes */
    kiln_status (*flush)(kiln_site *site);
    void *host;
    kiln_services services;

    char error[KILN_MAX_MESSAGE];
};

static inline kiln_site *kiln_site_of(kiln_call *call) {
    return (kiln_site *)call;
}

static inline kiln_status kiln_status_of(const kiln_call *call) {
    return call->failed ? KILN_FAILED : KILN_OK;
}

KILN_CHECKED kiln_status kiln_fail_for_memory(kiln_call *call);

/* Zeros for a struct that lasts as long as the site and starts with arenas, which go with it. */
void *kiln_site_allocate_with_arenas(kiln_site *site, size_t size, size_t arena_count);

/* Converts and compiles `site->values[argument]`, as far as its binding asks. */
KILN_CHECKED kiln_status kiln_site_adapt(kiln_site *site, int argument);

/* The value of `type` that `site->output` holds. */
KILN_CHECKED kiln_status kiln_site_read_output(kiln_site *site, const kiln_type *type,
                                               kiln_value *value);

#endif
