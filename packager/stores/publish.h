#ifndef PACKAGER_PUBLISH_H
#define PACKAGER_PUBLISH_H

#include "packager/bundle/bundle.h"
#include "packager/stores/store.h"

#define CLAIM_FILE ".claim"

/* ROOT/NAME/VERSION. */
location published_location(location root, const bundle *packed);

/* The bundle's files in the order in which they are written. */
file_list publication_order(const bundle *packed);

/*
 * Puts the bundle in a store that is open on its published location. Fails if the version is there
 * with other bytes. Returns how many files it had to write.
 */
size_t publish(const bundle *packed, const store *destination);

#endif
