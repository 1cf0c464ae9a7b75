/* Where bundles are published: a URL, or the path of a local folder. */
#ifndef PACKAGER_LOCATION_H
#define PACKAGER_LOCATION_H

#include "packager/support/text.h"

typedef struct location {
    const char *scheme;    /* in small letters; "file" for a path */
    const char *authority; /* the bucket, or host and port; "" for a local folder */
    const char *path;      /* decoded and absolute, with no slash at its end; "" for the root */
} location;

/* Refuses a password or a query, so that a location is always safe to print. */
location parse_location(const char *text);

location location_below(location parent, const char *path);
const char *location_text(location where);

#endif
