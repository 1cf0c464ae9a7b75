/* Choosing the form that fits a call's argument types. */
#ifndef KILN_CORE_MATCH_H
#define KILN_CORE_MATCH_H

#include "core/site_internal.h"

/* Told from void by its address. It too fits anywhere, but best where text is wanted. */
extern const kiln_type kiln_untyped;

typedef struct kiln_match {
    const kiln_form *form;
    kiln_signature signature;
    const kiln_type *variables[KILN_VARIABLES];
    int repeats; /* further arguments that the repeated parameter takes */
    int cost;
} kiln_match;

/* The form that needs the least conversion, and of those the first. */
KILN_CHECKED kiln_status kiln_choose_form(kiln_call *call, const kiln_function *function, int argc,
                                          const kiln_argument *arguments, kiln_match *best);

/* The parameter that takes an argument; a null pointer past the last. */
const kiln_parameter *kiln_parameter_for(const kiln_match *match, int argument);

/* The type that `pattern` comes to. `given`, if not a null pointer, fills in the wildcards. */
KILN_CHECKED kiln_status kiln_resolve(kiln_call *call, const kiln_type *pattern,
                                      const kiln_type *given, const kiln_type **type);

#endif
