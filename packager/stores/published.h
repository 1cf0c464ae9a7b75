/* Reading what has been published. */
#ifndef PACKAGER_PUBLISHED_H
#define PACKAGER_PUBLISHED_H

#include "packager/bundle/bundle.h"
#include "packager/stores/store.h"

typedef struct published_version {
    const char *name;
    const char *version;
    const char *url;
    const char *sha256; /* of its SHA256SUMS, and so of all of it */
} published_version;

typedef LIST_OF(published_version) version_list;

/*
 * By name, then from the lowest version. `name` may be a null pointer, for every bundle. An
 * unfinished upload gets a note instead.
 */
version_list published_versions(const store *source, const char *name);

/* From a store that is open on the version's folder. Fails unless the bundle is whole. */
bundle download_bundle(const store *source);

#endif
