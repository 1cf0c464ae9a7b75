/* The files that the build puts inside `kiln`: see build-aux/embed. */
#ifndef PACKAGER_EMBEDDED_H
#define PACKAGER_EMBEDDED_H

#include "packager/support/files.h"

/* The bridge's classes and the native libraries, by their paths in a jar. */
file_list runtime_files(void);

/* Templates and lists of names, by their paths in the source tree. */
const file_list *resource_files(void);

#endif
