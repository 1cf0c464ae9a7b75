/* Keys and tokens, which a server may repeat in an error. */
#ifndef PACKAGER_SECRETS_H
#define PACKAGER_SECRETS_H

#include "packager/support/text.h"

/*
 * Returns the secret, which server_text hides from then on. Fails unless it can stand in a header.
 * `origin` is for the message. A null pointer passes through.
 */
const char *kept_secret(const char *origin, const char *secret);

/* What a server said, fit to print: one short line, with no secret. */
const char *server_text(const char *text);

/* A variable without the white space around it; a null pointer if that leaves nothing. */
const char *environment_setting(const char *name);

/* Without the white space around it. */
char *trimmed_copy(const char *text);

#endif
