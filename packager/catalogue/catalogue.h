/* The functions that `kiln` can list, describe and pack, and the names that choose among them. */
#ifndef PACKAGER_CATALOGUE_H
#define PACKAGER_CATALOGUE_H

#include "core/registry.h"
#include "packager/support/text.h"

typedef LIST_OF(kiln_listing) catalogue;

/* The library's, and those of the team's plug-in once that is loaded. Sorted by name. */
catalogue library_catalogue(void);

/* Whether one of the team's own functions has taken a name of this one of the library's. */
bool is_replaced(const kiln_function *function);

/* Its name, then its aliases. */
string_list names_of(const kiln_function *function);

/* "scalar", "aggregate" or "table". */
const char *role_name(const kiln_function *function);

/* Whether `word`, in small letters, is one of the function's names, or its family. */
bool is_chosen_by(const kiln_listing *listing, const char *word);

/* Every function's names, with or without the families. */
string_list function_names(const catalogue *functions);
string_list function_and_family_names(const catalogue *functions);

#endif
