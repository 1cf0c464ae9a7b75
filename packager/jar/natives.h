/* The native libraries among a jar's files, which are named PACKAGE/native/PLATFORM/NAME.so. */
#ifndef PACKAGER_NATIVES_H
#define PACKAGER_NATIVES_H

#include "packager/support/files.h"

bool is_native_library(const file *member);

string_list platforms_of(const file_list *files);

/* The oldest glibc that can load all of the libraries, such as "2.17". */
const char *oldest_glibc_for(const file_list *files);

#endif
