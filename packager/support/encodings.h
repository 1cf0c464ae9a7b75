/* The library's own encoders, for the packager's strings. */
#ifndef PACKAGER_ENCODINGS_H
#define PACKAGER_ENCODINGS_H

#include "packager/support/text.h"

/* A JSON string, with its quotes. */
const char *json_quoted(const char *text);

const char *base64_of(const void *bytes, size_t size);

#endif
