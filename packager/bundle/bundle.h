/* A whole bundle, in memory: what is verified is then exactly what is uploaded. */
#ifndef PACKAGER_BUNDLE_H
#define PACKAGER_BUNDLE_H

#include "packager/engines/engines.h"
#include "packager/support/files.h"

#define CHECKSUMS_FILE "SHA256SUMS"
#define INDEX_FILE "bundle.yaml"

/* One name that scripts create. */
typedef struct registration {
    const char *name;
    const char *function; /* the descriptor's own name */
    const char *kind;     /* "scalar", "aggregate", "table" or "java" */
    const char *class_name;
    engine_set engines; /* those on which the name hides no built-in */
} registration;

typedef LIST_OF(registration) registration_list;

/* In a sorted list. A null pointer if there is none. */
const registration *find_registration(const registration_list *registrations, const char *name);

/* Whether the name hides a built-in of none of these engines. */
bool is_free_on(const registration *entry, engine_set engines);

/* A library or a set of data that is compiled into the native code. */
typedef struct component {
    const char *name;
    const char *version;
} component;

/* Where the bundle's own functions load. Without any, it has no platforms. */
typedef struct plugin_reach {
    string_list platforms;
    const char *oldest_glibc;
    string_list newest_symbols; /* those that need that version */
    string_list libraries;      /* that a node must have */
} plugin_reach;

typedef struct bundle {
    const char *name;
    const char *version;
    const char *jar; /* its path among the files */
    string_list team_jars;
    string_list platforms;
    const char *oldest_glibc;
    LIST_OF(component) components;   /* written to the index, but not read back */
    plugin_reach plugin;             /* known only while packing */
    registration_list registrations; /* sorted by name */
    file_list files;                 /* sorted by path, with the index and the checksums */
} bundle;

/* "NAME-VERSION". */
const char *bundle_title(const bundle *packed);

/* The paths of its own jar, then of the team's. */
string_list all_jars(const bundle *packed);

/* From its folder or its .tar.gz. Fails unless it is whole and every name in it is safe. */
bundle read_bundle(const char *path);

/* The same checks, of files from anywhere. `origin` is for messages. */
bundle verified_bundle(const char *origin, const file_list *files);

/* Writes FOLDER/NAME-VERSION/ and its .tar.gz. On failure, what was there stays as it was. */
void save_bundle(const bundle *packed, const char *folder);

/* Lists the runtime's components, and adds their licences to the files. */
void add_components(bundle *packed, const file_list *runtime);

/* The index, bundle.yaml, has all of a bundle but its files. */
buffer make_index(const bundle *packed);
bundle parse_index(const char *name, buffer content);

typedef struct checksum {
    const char *path;
    const char *sha256;
} checksum;

typedef LIST_OF(checksum) checksum_list;

/* As `sha256sum` writes them. */
buffer make_checksums(const file_list *files);
checksum_list parse_checksums(const char *name, buffer content);

/* A null pointer if the path is not listed. */
const checksum *find_checksum(const checksum_list *checksums, const char *path);

#endif
