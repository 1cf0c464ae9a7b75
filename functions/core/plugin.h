/*
 * A team's own functions, in a library of their own. It links to nothing of Kiln's: each function
 * of kiln.h is a jump through a table, which the host fills as it loads the library.
 */
#ifndef KILN_CORE_PLUGIN_H
#define KILN_CORE_PLUGIN_H

#include "core/registry.h"

#define KILN_PLUGIN_FAMILY "own"

typedef void (*kiln_address)(void);

typedef struct kiln_interface_function {
    const char *name;
    kiln_address address;
} kiln_interface_function;

typedef struct kiln_interface_type {
    const char *name;
    size_t size;
    size_t alignment;
} kiln_interface_type;

#define KILN_INTERFACE_TYPE(type)                                                                  \
    { #type, sizeof(type), __alignof__(type) }

/* What kiln.h declares, as one compiler saw it. */
typedef struct kiln_interface {
    const char *fingerprint; /* of the declarations */
    const kiln_interface_function *functions;
    size_t function_count;
    const kiln_interface_type *types;
    size_t type_count;
} kiln_interface;

/* The build writes it from the headers: see build-aux/list-interface. */
extern const kiln_interface kiln_host_interface;

/* What a plug-in exports, as `kiln_this_plugin`. No compiler option changes its layout. */
typedef struct kiln_plugin {
    kiln_interface interface; /* without `functions` */
    kiln_address *table;      /* a slot for each of them */
    kiln_listings listings;
} kiln_plugin;

/*
 * Loads the plug-in at `path`, after which kiln_find_function has its functions. A host loads one
 * at most. The file may be deleted afterwards.
 */
KILN_CHECKED kiln_status kiln_load_plugin(kiln_call *call, const char *path);

/* Only once every site has been freed, since they hold pointers to its code. */
void kiln_unload_plugin(void);

#endif
