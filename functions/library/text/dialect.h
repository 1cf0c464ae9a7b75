/* Hive's users write Java's patterns. This gives PCRE2 the same meaning where it spells it
 * otherwise. */
#ifndef KILN_TEXT_DIALECT_H
#define KILN_TEXT_DIALECT_H

#include "kiln.h"

/* Fails for what PCRE2 would silently read as something else. */
KILN_CHECKED kiln_status translate_pattern(kiln_call *call, kiln_value java, kiln_value *pcre);

#endif
