/* The native libraries among a jar's files, which are named PACKAGE/native/PLATFORM/NAME.so. */
#ifndef PACKAGER_NATIVES_H
#define PACKAGER_NATIVES_H

#include "packager/support/files.h"

#define PLUGIN_FILE "libplugin.so"

bool is_native_library(const file *member);

string_list platforms_of(const file_list *files);

/* The oldest glibc that can load all of the libraries, such as "2.17". */
const char *oldest_glibc_for(const file_list *files);

/* The platform whose processor a library's code is for. */
const char *platform_of_code(const file *library);

/* Sorted. */
string_list exported_symbols(const file *library, const char *prefix);

/* What the libraries take from that version of glibc, such as "getrandom" for "2.25". */
string_list symbols_from_glibc(const file_list *files, const char *version);

/* The shared libraries that they need, glibc's aside. */
string_list needed_libraries(const file_list *files);

#endif
