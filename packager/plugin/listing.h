#ifndef PACKAGER_PLUGIN_LISTING_H
#define PACKAGER_PLUGIN_LISTING_H

#include "packager/support/text.h"

/*
 * The manifest's text with one more entry in `sources`, and otherwise as it was. `path` is for
 * messages, and `source` must need no quotes.
 */
buffer with_source_listed(const char *path, buffer manifest, const char *source);

#endif
