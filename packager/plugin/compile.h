/* Running a C compiler. No shell is involved, so the manifest's paths and names stay text. */
#ifndef PACKAGER_PLUGIN_COMPILE_H
#define PACKAGER_PLUGIN_COMPILE_H

#include "packager/bundle/manifest.h"
#include "packager/support/files.h"

/* Such as "linux-x86_64". */
const char *host_platform(void);

/* CC, or else the manifest's for this platform, or else `cc`. */
compiler host_compiler(const manifest *wanted);

/* The library, under its path in a jar. */
file compile_plugin(const manifest *wanted, const compiler *chosen);

#endif
