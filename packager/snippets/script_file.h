/* A user's own script: a query, a bootstrap or an init file. */
#ifndef PACKAGER_SCRIPT_FILE_H
#define PACKAGER_SCRIPT_FILE_H

#include "packager/bundle/bundle.h"

typedef struct script_file {
    const char *path;
    const char *content;
    const char *text; /* the content, after any byte order mark */
} script_file;

script_file read_script(const char *path);

/* Of a position in its text. */
place place_in(const script_file *script, const char *position);

/*
 * Makes `snippet` the bundle's marked block in the file, at the end if it has none, and changes
 * no other byte. Returns false if the file was already so.
 */
bool put_block(const char *path, const bundle *packed, const char *language, const char *snippet);

#endif
