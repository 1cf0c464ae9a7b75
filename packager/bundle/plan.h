/* Which functions a manifest chooses, and under which names scripts create them. */
#ifndef PACKAGER_PLAN_H
#define PACKAGER_PLAN_H

#include "packager/bundle/bundle.h"
#include "packager/bundle/manifest.h"
#include "packager/catalogue/catalogue.h"

/* Every bundle has it, unless the manifest excludes it. */
#define VERSION_FUNCTION "kiln_version"

typedef struct planned_function {
    kiln_listing listing;
    const char *class_name;
    const char *portable_name; /* the one that works on every engine */
} planned_function;

typedef struct plan {
    const manifest *manifest;
    LIST_OF(planned_function) functions;
    registration_list registrations; /* sorted by name */
    file_list plugin;                /* by their paths in the jar */
} plan;

plan make_plan(const manifest *wanted, const catalogue *available);

/* Makes a packed bundle of it. */
bundle assemble_bundle(const plan *planned);

/* Fails unless each class that the manifest names is in its jar, and in no other. */
void add_team_jars(bundle *packed, const manifest *wanted);

/* FUNCTIONS.md. */
buffer make_reference(const plan *planned);

#endif
