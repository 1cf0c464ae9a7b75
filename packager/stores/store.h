/*
 * A place that holds files. Each kind of store gives these three operations and has a line in
 * store.c. An operation that cannot be done fails the command.
 */
#ifndef PACKAGER_STORE_H
#define PACKAGER_STORE_H

#include "packager/stores/location.h"

#define SINGLE_WRITER_ADVICE                                                                       \
    "so racing uploads could mix; if nobody else is uploading this version, add --single-writer"

typedef struct store_options {
    long timeout_seconds;
    long retries;
    bool is_single_writer; /* nobody else is uploading, so the store need not arbitrate */
} store_options;

typedef struct folder_entries {
    string_list files;
    string_list folders;
} folder_entries;

typedef struct store store;

/* Paths are relative to the root, which is "". */
struct store {
    location root;
    const char *address; /* where requests for the root go; safe to print */
    store_options options;
    void *state;

    /*
     * Makes the file, whole or not at all, with any folders that it needs. Returns false, having
     * changed nothing, if it exists. Of callers that race, at most one gets true.
     */
    bool (*create)(const store *self, const char *path, buffer content);

    /* Returns false if there is no such file. */
    bool (*read)(const store *self, const char *path, buffer *content);

    /* The names directly inside a folder, in no order. A missing folder has none. */
    folder_entries (*list)(const store *self, const char *path);
};

/* Reads settings, but contacts nothing and runs nothing. */
store open_store(location root, store_options options);

store open_folder_store(location root);
store open_s3_store(location root);
store open_webhdfs_store(location root);

/* The URL of a path in the store, for messages. */
const char *url_in(const store *self, const char *path);

#endif
