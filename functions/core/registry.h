/* The library's functions, sorted by name. The build lists them from their descriptors. */
#ifndef KILN_CORE_REGISTRY_H
#define KILN_CORE_REGISTRY_H

#include "kiln.h"

typedef struct kiln_listing {
    const kiln_function *function;
    const char *family;
} kiln_listing;

extern const kiln_listing kiln_registry[];
extern const size_t kiln_registry_size;

typedef struct kiln_listings {
    const kiln_listing *items;
    size_t count;
} kiln_listings;

/* Those of the loaded plug-in, if any. They come before the library's of the same name. */
kiln_listings kiln_own_functions(void);
void kiln_set_own_functions(const kiln_listings *functions);

typedef enum kiln_role { KILN_SCALAR, KILN_AGGREGATE, KILN_TABLE } kiln_role;

/* By name or alias, in any letter case; a null pointer if there is none. */
const kiln_listing *kiln_find_function(const char *name);

kiln_role kiln_role_of(const kiln_function *function);

/* Whether an engine may fold, share or reorder calls. */
bool kiln_is_deterministic(const kiln_function *function);

size_t kiln_form_count(const kiln_function *function);
size_t kiln_example_count(const kiln_function *function);

#endif
