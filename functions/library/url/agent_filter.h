/* Finds in one pass the few user-agent rules whose required text is all there. */
#ifndef KILN_URL_AGENT_FILTER_H
#define KILN_URL_AGENT_FILTER_H

#include "library/text/needles.h"

/* It starts as zeros. */
typedef struct agent_filter {
    needle_set literals;
    uint32_t *first_use; /* by literal, into `uses`, with one more for the end */
    uint32_t *uses;      /* the bits of `unmet` that a literal clears */
    uint8_t *required;   /* by rule: a bit for each requirement */
    uint8_t *unmet;
} agent_filter;

KILN_CHECKED kiln_status build_agent_filter(kiln_call *call, agent_filter *filter);

/* A byte for each rule, which is 0 if the rule may match. It lasts until the next call. */
const uint8_t *filter_rules(agent_filter *filter, kiln_value agent);

#endif
