/* What a manifest says about the team's own C. Its paths start from the manifest's folder. */
#ifndef PACKAGER_PLUGIN_SETTINGS_H
#define PACKAGER_PLUGIN_SETTINGS_H

#include "packager/support/document.h"

typedef struct manifest manifest;

typedef struct compiler {
    const char *platform;
    string_list words; /* the program, and its first arguments */
    place where;
} compiler;

typedef struct plugin_settings {
    string_list sources;
    string_list libraries; /* as arguments for the compiler */
    LIST_OF(compiler) compilers;
    node_list platforms;      /* those that the bundle must serve */
    const node *oldest_glibc; /* that it must load on; a null pointer for any */
} plugin_settings;

void read_sources(manifest *out, const node *value);
void read_libraries(manifest *out, const node *value);
void read_compilers(manifest *out, const node *value);
void read_platforms(manifest *out, const node *value);
void read_oldest_glibc(manifest *out, const node *value);

#endif
