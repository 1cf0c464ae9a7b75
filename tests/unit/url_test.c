/* The URL functions against the test data that Debian ships beside their rules. */
#include "tests/unit/support.h"

#include "library/url/required_text.h"

#include <stdio.h>

#define AGENT_FIXTURES "/usr/share/uap-core/tests/"

static kiln_site *site_for(const char *function) {
    return test_bound_site(function, 1, &(kiln_argument){.type = test_type("string")});
}

static kiln_value evaluate(kiln_site *site, const char *text) {
    kiln_value argument = kiln_c_string(text);
    kiln_value result;
    REQUIRE(site, kiln_site_evaluate(site, &argument, &result));
    return result;
}

Test(url, domains_are_those_of_the_lists_own_vectors) {
    FILE *vectors = fopen("/usr/share/doc/publicsuffix/examples/test_psl.txt", "r");
    cr_assert_not_null(vectors);
    kiln_site *site = site_for("url_registered_domain");
    char line[256], host[256], expected[256];
    int count = 0;
    while (fgets(line, sizeof line, vectors) != NULL) {
        if (sscanf(line, "checkPublicSuffix('%[^']', %[^)]", host, expected) != 2)
            continue;
        kiln_value domain = evaluate(site, host);
        cr_expect_str_eq(kiln_is_null(domain) ? "null" : test_literal(domain, NULL), expected);
        count++;
    }
    fclose(vectors);
    cr_expect_gt(count, 70);
}

Test(url, any_xn_label_is_safe) {
    kiln_site *site = site_for("url_registered_domain");
    for (int i = 0; i < 5000; i++) {
        char host[80] = "a.xn--";
        for (size_t at = 6, end = 7 + test_random(65); at < end; at++)
            host[at] = "abz09-99"[test_random(8)];
        cr_assert(kiln_equal(evaluate(site, host), kiln_c_string(host)), "%s", host);
    }
}

/* If `line` is `key: value`, removes the key and any YAML quotes. */
static bool take_value(char *line, const char *key) {
    const char *from = line + strspn(line, " -");
    if (strncmp(from, key, strlen(key)) != 0)
        return false;
    from += strlen(key);
    from += strspn(from, " ");
    bool is_quoted = *from == '\'' || *from == '"';
    const char end = (char)(is_quoted ? *from++ : '\n');
    for (; *from != '\0' && (*from != end || (is_quoted && *++from == end)); from++)
        *line++ = *from;
    *line = '\0';
    return true;
}

static void expect_field(kiln_value parsed, int field, const char *expected, const char *agent) {
    kiln_value wanted = expected[0] == '\0' ? kiln_null() : kiln_c_string(expected);
    if (!kiln_equal(kiln_item(parsed, field), wanted))
        cr_expect_fail("%s gave %s, not %s", agent, test_literal(parsed, NULL), expected);
}

static void check_fixtures(const char *path, int family_field, int least_count) {
    FILE *fixtures = fopen(path, "r");
    cr_assert_not_null(fixtures, "%s", path);
    kiln_site *site = site_for("parse_user_agent");
    char line[4096];
    const char *agent = "", *major = "", *minor = "";
    kiln_value parsed = kiln_null();
    int count = 0;
    while (fgets(line, sizeof line, fixtures) != NULL) {
        if (take_value(line, "user_agent_string:")) {
            agent = test_format("%s", line);
            parsed = evaluate(site, agent);
        } else if (take_value(line, "family:")) {
            expect_field(parsed, family_field, line, agent);
            count++;
        } else if (take_value(line, "major:")) {
            major = test_format("%s", line);
        } else if (take_value(line, "minor:")) {
            minor = *major && *line ? test_format(".%s", line) : "";
        } else if (take_value(line, "patch:")) {
            const char *patch = *minor && *line ? test_format(".%s", line) : "";
            expect_field(parsed, family_field + 1, test_format("%s%s%s", major, minor, patch),
                         agent);
        }
    }
    fclose(fixtures);
    cr_expect_geq(count, least_count, "%d fixtures", count);
}

Test(url, browsers_are_those_of_the_fixtures) {
    check_fixtures(AGENT_FIXTURES "test_ua.yaml", 0, 1000);
}

Test(url, systems_are_those_of_the_fixtures) {
    check_fixtures(AGENT_FIXTURES "test_os.yaml", 2, 400);
}

Test(url, devices_are_those_of_the_fixtures) {
    check_fixtures(AGENT_FIXTURES "test_device.yaml", 4, 15000);
}

Test(url, a_hostile_user_agent_fails_no_query) {
    kiln_site *site = site_for("parse_user_agent");
    const char *pieces[] = {"a", "1.", "; ", " ", "Mozilla Mobile Android; Build/", "\xFF"};
    for (size_t i = 0; i < COUNT_OF(pieces); i++) {
        kiln_buffer agent = kiln_new_buffer(test_call());
        kiln_write_c_string(&agent,
                            "Mozilla/5.0 (Linux; Android 9; Build) AppleWebKit Safari bot ");
        while (agent.size < 100000)
            kiln_write_c_string(&agent, pieces[i]);
        cr_expect_eq(evaluate(site, kiln_buffer_c_string(&agent)).count, 5);
    }
}

Test(url, only_text_that_every_match_has_is_required) {
    const char *patterns[][2] = {
        {"(Opera)/(\\d+) Mini", "[['opera'], [' mini']]"},
        {"abc?de+fg{0,2}", "[['ab'], ['de']]"},
        {"(?:one|t[w\\]]o two)\\.x(?:yz|)(uv)?", "[['one', 'o two'], ['.x']]"},
        {"ab|c", "[]"},
        {"ab(?!cd)", "[]"},
        {"ab\\x41", "[]"},
    };
    for (size_t i = 0; i < COUNT_OF(patterns); i++) {
        kiln_list found;
        cr_assert(find_requirements(test_call(), kiln_c_string(patterns[i][0]), &found) == KILN_OK);
        cr_expect_str_eq(test_literal(kiln_list_value(&found), NULL), patterns[i][1]);
    }
}
