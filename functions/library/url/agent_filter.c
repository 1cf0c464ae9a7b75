#include "library/url/agent_filter.h"

#include "library/url/required_text.h"
#include "library/url/tables.h"

enum { BITS_A_RULE = 8 };

/* Appends a literal and its bit to `uses`, for each literal of the rule. */
static kiln_status add_uses(kiln_call *call, agent_filter *filter, size_t rule, kiln_list *uses) {
    kiln_list requirements;
    KILN_TRY(find_requirements(call, kiln_c_string(agent_rules[rule].pattern), &requirements));
    for (uint32_t i = 0; i < requirements.count && i < BITS_A_RULE; i++) {
        filter->required[rule] |= (uint8_t)(1 << i);
        kiln_value choices = requirements.items[i];
        for (uint32_t j = 0; j < choices.count; j++) {
            KILN_TRY(kiln_append(call, uses, kiln_item(choices, j)));
            KILN_TRY(kiln_append(call, uses, kiln_integer((int64_t)(rule * BITS_A_RULE + i))));
        }
    }
    return KILN_OK;
}

kiln_status build_agent_filter(kiln_call *call, agent_filter *filter) {
    filter->required = kiln_allocate_zeros(call, agent_rule_count, 1);
    filter->unmet = kiln_allocate(call, agent_rule_count, 1);
    if (filter->required == NULL || filter->unmet == NULL)
        return KILN_FAILED;
    kiln_list uses = {0};
    for (size_t rule = 0; rule < agent_rule_count; rule++)
        KILN_TRY(add_uses(call, filter, rule, &uses));
    size_t count = uses.count / 2;
    KILN_TRY(kiln_sort(call, uses.items, count, 2, kiln_ascending));

    filter->uses = kiln_allocate(call, count, sizeof *filter->uses);
    filter->first_use = kiln_allocate_zeros(call, count + 1, sizeof *filter->first_use);
    if (filter->uses == NULL || filter->first_use == NULL)
        return KILN_FAILED;
    kiln_list literals = {0};
    for (size_t i = 0; i < count; i++) {
        KILN_TRY(kiln_add(call, &literals, uses.items[2 * i]));
        filter->uses[i] = (uint32_t)uses.items[2 * i + 1].integer;
        filter->first_use[literals.count] = (uint32_t)i + 1;
    }
    return compile_needles(call, kiln_list_value(&literals), &filter->literals);
}

static void note_literal(const agent_filter *filter, uint32_t literal) {
    uint8_t *unmet = filter->unmet;
    const uint32_t *end = filter->uses + filter->first_use[literal + 1];
    for (const uint32_t *use = filter->uses + filter->first_use[literal]; use < end; use++)
        unmet[*use / BITS_A_RULE] &= (uint8_t) ~(1U << *use % BITS_A_RULE);
}

const uint8_t *filter_rules(agent_filter *filter, kiln_value agent) {
    const needle_state *states = filter->literals.states;
    memcpy(filter->unmet, filter->required, agent_rule_count);
    uint32_t state = 0;
    for (size_t i = 0; i < agent.size; i++) {
        state = next_state(&filter->literals, state, (uint8_t)kiln_to_small(agent.bytes[i]));
        for (uint32_t hit = states[state].hit; hit != 0; hit = states[states[hit].fallback].hit)
            note_literal(filter, states[hit].needle);
    }
    return filter->unmet;
}
