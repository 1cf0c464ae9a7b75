/* Pig has values with no type: a field that no schema describes, and the text in a DEFINE. */
#ifndef KILN_JVM_UNTYPED_H
#define KILN_JVM_UNTYPED_H

#include "core/site.h"

/*
 * Replaces each kiln_untyped in the arguments' types with what the function wants there. An untyped
 * constant arrives as a string, and is converted.
 */
KILN_CHECKED kiln_status kiln_settle_untyped(kiln_call *call, const kiln_function *function,
                                             int argc, kiln_argument *arguments);

#endif
