/*
 * A place that holds files. Publishing needs only these two operations, so each kind of store is
 * one file in this folder and a line in store.c. An operation that cannot be done fails the
 * command.
 */
#ifndef PACKAGER_STORE_H
#define PACKAGER_STORE_H

#include "packager/stores/location.h"

typedef struct store store;

/* Paths are relative to the root. */
struct store {
    location root;
    void *state;

    /*
     * Makes the file, whole or not at all, with any folders that it needs. Returns false, having
     * changed nothing, if it exists. Of callers that race, exactly one gets true.
     */
    bool (*create)(const store *self, const char *path, buffer content);

    /* Returns false if there is no such file. */
    bool (*read)(const store *self, const char *path, buffer *content);
};

store open_store(location root);

store open_folder_store(location root);

#endif
