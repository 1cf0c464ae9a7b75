/* The manifest's `sources`: compiled into a plug-in library (core/plugin.h), tried, and shipped. */
#ifndef PACKAGER_PLUGIN_H
#define PACKAGER_PLUGIN_H

#include "packager/bundle/plan.h"

/*
 * Compiles the sources for this machine, checks their descriptors, and loads them, after which the
 * catalogue and expressions have their functions. Returns the library under its path in a jar, or
 * nothing if there are no sources.
 */
file_list load_own_functions(const manifest *wanted);

/* The same for a command's `-f`, which may be a null pointer. */
void load_own_functions_from(const char *manifest_path);

/* Runs each in a process of its own, and fails at the first that goes wrong. */
void run_own_examples(unsigned seconds_each);

/* Adds the libraries for the other platforms, and the list that Plugin.java reads. */
void complete_plugin(const manifest *wanted, file_list *plugin);

/* Fails if the bundle falls short of the manifest's `platforms` or `oldest_glibc`. */
void check_reach(const manifest *wanted, const bundle *packed);

/* Tells where the own functions run, and which of the library's they replace. */
void report_plugin(const bundle *packed);

#endif
