#include "library/text/regex.h"
#include "library/url/agent_filter.h"
#include "library/url/tables.h"

/* Anyone can send a user agent, so a huge one must neither slow nor fail the query. */
enum { MOST_CHARACTERS = 2048 };

typedef struct agent_parser {
    agent_filter filter;
    regex *patterns; /* by rule */
} agent_parser;

typedef struct finding {
    kiln_value family;
    kiln_value version;
} finding;

static void release_patterns(void *patterns) {
    for (size_t i = 0; i < agent_rule_count; i++)
        release_regex((regex *)patterns + i);
}

static kiln_status load_rules(kiln_call *call, const kiln_value *arg) {
    (void)arg;
    agent_parser *parser = call->site;
    parser->patterns = kiln_allocate(call, agent_rule_count, sizeof *parser->patterns);
    if (parser->patterns == NULL)
        return KILN_FAILED;
    for (size_t i = 0; i < agent_rule_count; i++)
        parser->patterns[i] = (regex){.source = kiln_c_string(agent_rules[i].pattern),
                                      .ignores_case = agent_rules[i].ignores_case};
    KILN_TRY(kiln_defer(call, release_patterns, parser->patterns));
    return build_agent_filter(call, &parser->filter);
}

static kiln_value read_field(const agent_rule *rule, const regex_search *match, uint32_t field) {
    const char *replacement = rule->replacements[field];
    if (replacement == NULL)
        return kiln_trim(matched_group(match, field + 1));
    kiln_buffer out = kiln_new_buffer(match->call);
    for (const char *at = replacement; *at != '\0'; at++) {
        if (at[0] == '$' && kiln_is_digit(at[1]))
            kiln_write_string(&out, matched_group(match, (uint32_t)(*++at - '0')));
        else
            kiln_write_byte(&out, *at);
    }
    return kiln_trim(kiln_buffer_string(&out));
}

static kiln_value read_version(const agent_rule *rule, const regex_search *match) {
    kiln_buffer out = kiln_new_buffer(match->call);
    for (uint32_t field = 1; field < AGENT_FIELD_COUNT; field++) {
        kiln_value number = read_field(rule, match, field);
        if (number.size == 0)
            break;
        if (field > 1)
            kiln_write_byte(&out, '.');
        kiln_write_string(&out, number);
    }
    return out.size > 0 ? kiln_buffer_string(&out) : kiln_null();
}

static kiln_status try_rule(kiln_call *call, size_t index, kiln_value agent, finding *found) {
    agent_parser *parser = call->site;
    regex_search search;
    bool is_found;
    KILN_TRY(start_search(call, &parser->patterns[index], agent, &search));
    KILN_TRY(find_next(&search, &is_found));
    if (is_found)
        *found = (finding){read_field(&agent_rules[index], &search, 0),
                           read_version(&agent_rules[index], &search)};
    return KILN_OK;
}

static kiln_value family_of(finding found) {
    return found.family.size > 0 ? found.family : kiln_c_string("Other");
}

static kiln_status parse_user_agent(kiln_call *call, const kiln_value *arg) {
    agent_parser *parser = call->site;
    kiln_value agent = kiln_repair_text(call, kiln_first_characters(arg[0], MOST_CHARACTERS));
    const uint8_t *unmet = filter_rules(&parser->filter, agent);
    const uint8_t *end = unmet + agent_rule_count;
    finding found[AGENT_PART_COUNT] = {0};
    for (const uint8_t *at = unmet; (at = memchr(at, 0, (size_t)(end - at))) != NULL; at++) {
        size_t rule = (size_t)(at - unmet);
        finding *part = &found[agent_rules[rule].part];
        if (kiln_is_null(part->family))
            KILN_TRY(try_rule(call, rule, agent, part));
    }
    kiln_value fields[] = {family_of(found[AGENT_BROWSER]), found[AGENT_BROWSER].version,
                           family_of(found[AGENT_OS]), found[AGENT_OS].version,
                           family_of(found[AGENT_DEVICE])};
    kiln_value parsed;
    KILN_TRY(kiln_struct(call, fields, sizeof fields / sizeof *fields, &parsed));
    return kiln_return(call, parsed);
}

const kiln_function kiln_fn_parse_user_agent = {
    .name = "parse_user_agent",
    .doc = "Tells the browser, operating system and device from a User-Agent header. It follows "
           "the rules of uap-core, whose version is in `bundle.yaml`. An unknown name is 'Other'. "
           "A version is major, minor and patch as far as they are known, or NULL. Only the first "
           "2,048 characters are read.",
    .forms = {{"(ua string) -> struct<browser:string,browser_version:string,os:string,"
               "os_version:string,device:string>",
               .scalar = parse_user_agent, .prepare = load_rules,
               .site_size = sizeof(agent_parser)}},
    .examples = {{"parse_user_agent('Mozilla/5.0 (Windows NT 10.0) Gecko/20100101 Firefox/102.0')",
                  .gives = "{browser: 'Firefox', browser_version: '102.0', os: 'Windows', "
                           "os_version: '10', device: 'Other'}"}},
};
