#ifndef PACKAGER_JAR_H
#define PACKAGER_JAR_H

#include "packager/bundle/plan.h"

/* The runtime, relocated, and a class for each function. It takes over the runtime's memory. */
buffer make_jar(const plan *planned, file_list *runtime);

/*
 * Of two jars in one session, the first one's classes silently win. So the package kiln/bridge is
 * renamed after its content, in place. Returns its new name, with slashes.
 */
const char *relocate_runtime(file_list *runtime);

/* What a generated class tells the bridge. */
typedef struct class_context {
    const char *bridge_package;
    const char *bundle; /* "NAME VERSION" */
} class_context;

/* A class for Hive and Spark, with the annotations that they read. */
file make_hive_class(const class_context *context, const kiln_function *function,
                     const char *class_name);

/* kiln.BUNDLE.pig.Name, for Hive's kiln.BUNDLE.Name. */
const char *pig_class_name(const char *hive_class);

/* The function's EvalFunc, and an aggregate's three more for the combiner. */
void add_pig_classes(file_list *entries, const class_context *context,
                     const kiln_function *function, const char *hive_class);

#endif
