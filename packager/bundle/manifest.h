/* kiln.yaml, checked for form. What its names stand for is decided in plan.c. */
#ifndef PACKAGER_MANIFEST_H
#define PACKAGER_MANIFEST_H

#include "packager/plugin/settings.h"

/* A function or family that the manifest names, in small letters. */
typedef struct mention {
    const char *name;
    place where;
} mention;

typedef LIST_OF(mention) mention_list;

typedef struct renaming {
    mention from;
    const char *to;
} renaming;

typedef struct java_function {
    mention name;
    const char *class_name;
} java_function;

typedef struct team_jar {
    const char *path; /* from the current folder */
    place where;
    LIST_OF(java_function) functions;
} team_jar;

typedef struct manifest {
    place where;
    const char *name;
    const char *version;
    plugin_settings plugin;
    mention_list functions;
    mention_list exclude;
    mention prefix;
    LIST_OF(renaming) renamings;
    bool brickhouse_classes;
    LIST_OF(team_jar) jars;
} manifest;

manifest read_manifest(const char *path);

/* A path in a manifest starts from the manifest's folder. Gives it from the current one. */
const char *path_beside(const char *manifest_path, const char *path);

#endif
