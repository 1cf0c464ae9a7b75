/*
 * What may stand in a name. Names go into paths, URLs, HiveQL and shell scripts, so they are held
 * to characters that need no quoting in any of them. Each check fails with the place and the rule.
 */
#ifndef PACKAGER_NAMES_H
#define PACKAGER_NAMES_H

#include "packager/support/text.h"

const char *checked_bundle_name(place where, const char *name);
const char *checked_version(place where, const char *version);
const char *checked_jar_name(place where, const char *name);
const char *checked_class_name(place where, const char *name);

/* Returns it in small letters. `what` is for the message. */
const char *checked_identifier(place where, const char *what, const char *name);

/* A path inside a bundle. */
const char *checked_bundle_path(place where, const char *path);

#endif
