/*
 * smoke-test.hql, which runs the descriptors' examples in an engine. The answers that it expects
 * come from running the same calls here.
 */
#ifndef PACKAGER_SMOKE_H
#define PACKAGER_SMOKE_H

#include "core/site.h"
#include "packager/bundle/plan.h"
#include "packager/support/hiveql.h"

buffer make_smoke_test(const plan *planned);

typedef struct column {
    const char *name;
    string_list values; /* a HiveQL expression for each row */
} column;

typedef LIST_OF(column) column_list;

/* A call, and the columns that it may name. */
typedef struct trial {
    const char *call;
    column_list columns;
    const char *gives; /* as in an example; a null pointer if it is not known */
} trial;

typedef struct outcome {
    kiln_site *site; /* holds the type and results; its user frees it */
    kiln_role role;
    size_t input_rows;
    const kiln_type *type;
    kiln_list results;
    const char *printed; /* the type and results; a null pointer if the call failed */
} outcome;

trial trial_of(const kiln_example *example);

/* In order of first use. */
string_list column_names(const char *call);

/* A null pointer if there is none. */
const column *find_column(const trial *tried, const char *name);

outcome run_trial(const trial *tried);

/* Rewrites it to call only the bundle's functions. Returns false if that cannot be done. */
bool fit_to_bundle(trial *tried, const plan *planned, const kiln_function *tested);

/* Turns literal arguments into columns where the result stays the same, so no engine folds them. */
void hide_constants(trial *tried);

/* With the bundle's names, and with each column picked from an array by the row number `n`. */
const char *engine_call(const trial *tried, const plan *planned);

/* An expression that gives the value. */
const char *literal_of(kiln_call *call, kiln_value value, const kiln_type *type);

/* A condition that holds if `subject` has the value. Engines cannot compare every type with `=`. */
const char *has_value(kiln_call *call, const char *subject, kiln_value value,
                      const kiln_type *type);

#endif
