/* Public data, which build-aux/url-tables takes from Debian's packages as the library is built. */
#ifndef KILN_URL_TABLES_H
#define KILN_URL_TABLES_H

#include "kiln.h"

/* The Public Suffix List's rules, each followed by a space. */
extern const char public_suffix_rules[];

typedef enum agent_part { AGENT_BROWSER, AGENT_OS, AGENT_DEVICE, AGENT_PART_COUNT } agent_part;

/* A family, then a major, a minor and a patch version. */
enum { AGENT_FIELD_COUNT = 4 };

/* One of uap-core's rules. Field n is group n + 1 unless it has a replacement, with $1 to $9. */
typedef struct agent_rule {
    agent_part part;
    bool ignores_case;
    const char *pattern;
    const char *replacements[AGENT_FIELD_COUNT];
} agent_rule;

/* For each part, the first that matches decides. */
extern const agent_rule agent_rules[];
extern const size_t agent_rule_count;

#endif
