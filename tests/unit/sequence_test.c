#include "core/registry.h"
#include "tests/unit/support.h"

#include <regex.h>

/* group_count shows where the random ids change. */
Test(sessionize, measures_the_gap_from_the_previous_row_in_either_direction) {
    expect_gives_over("group_count(sessionize('u', t, 10))", "0, 9, 18, 28, 19, 9",
                      "0; 1; 2; 0; 1; 0");
    expect_gives_over("group_count(sessionize('u', t))", "0, 1799999, 3599999", "0; 1; 0");
    expect_gives_over("group_count(sessionize('u', t, 0))", "5, 5", "0; 0");
}

Test(sessionize, does_not_wrap_long_gaps) {
    expect_gives_over("group_count(sessionize('u', t))",
                      "0, 4294967296, 9223372036854775807, -9223372036854775807", "0; 0; 0; 0");
}

Test(sessionize, starts_afresh_for_another_user_or_a_restart) {
    expect_gives_over("group_count(sessionize(u, 0, 10, r))",
                      "('a', false), ('a', true), ('a', false), ('b', false), ('a', false)",
                      "0; 0; 1; 0; 0");
}

Test(sessionize, passes_over_a_row_with_a_null) {
    kiln_site *site = test_site();
    kiln_argument arguments[] = {{.type = test_type("string")}, {.type = test_type("bigint")}};
    kiln_value rows[][2] = {{kiln_c_string("a"), kiln_integer(0)},
                            {kiln_c_string("b"), kiln_null()},
                            {kiln_null(), kiln_integer(INT64_MAX)},
                            {kiln_c_string("a"), kiln_integer(1)}};
    const char *ids[COUNT_OF(rows)];
    REQUIRE(site, kiln_site_bind(site, kiln_find_function("sessionize")->function, 2, arguments));
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        kiln_value id;
        REQUIRE(site, kiln_site_evaluate(site, rows[i], &id));
        ids[i] = test_literal(id, NULL);
    }
    cr_expect(strlen(ids[0]) == KILN_UUID_SIZE + strlen("''"));
    cr_expect_str_eq(ids[1], "NULL");
    cr_expect_str_eq(ids[2], "NULL");
    cr_expect_str_eq(ids[3], ids[0]);
}

Test(random_uuid, is_version_4_and_does_not_repeat) {
    enum { SEVERAL_REFILLS = 1000 };
    static char texts[SEVERAL_REFILLS][KILN_UUID_SIZE + 1];
    kiln_call *call = test_call();
    kiln_random random = {0};
    kiln_list distinct = {0};
    regex_t layout;
    cr_assert(regcomp(&layout,
                      "^[0-9a-f]{8}-[0-9a-f]{4}-4[0-9a-f]{3}-[89ab][0-9a-f]{3}-[0-9a-f]{12}$",
                      REG_EXTENDED | REG_NOSUB) == 0);
    for (size_t i = 0; i < SEVERAL_REFILLS; i++) {
        cr_assert(kiln_random_uuid(call, &random, texts[i]) == KILN_OK);
        cr_expect(regexec(&layout, texts[i], 0, NULL, 0) == 0, "%s", texts[i]);
        cr_assert(kiln_add(call, &distinct, kiln_c_string(texts[i])) == KILN_OK);
    }
    regfree(&layout);
    cr_expect(distinct.count == SEVERAL_REFILLS);
}
