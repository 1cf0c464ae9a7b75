#include "library/bloom/names.h"
#include "tests/unit/support.h"

#include <pthread.h>
#include <sha2.h>

static const uint8_t all_set[] = {0xFF, 0xFF}, none_set[] = {0, 0};

static kiln_bloom filter_of(const uint8_t *bits) {
    return (kiln_bloom){{1, 16, KILN_BLOOM_JENKINS}, bits};
}

static void expect_digest(const kiln_value *keys, size_t count, const char *digest) {
    kiln_site *site = test_bound_site("bloom", 1, &(kiln_argument){.type = test_type("string")});
    kiln_log *log = test_log();
    for (size_t i = 0; i < count; i++)
        REQUIRE(site, kiln_log_row(site, log, &keys[i]));
    REQUIRE(site, kiln_log_fold(site, log));
    cr_expect_lt(log->size, 128, "the partial result is not sparse");
    kiln_value text;
    REQUIRE(site, kiln_log_result(site, log, &text));
    char digits[SHA256_DIGEST_STRING_LENGTH];
    cr_expect_str_eq(SHA256Data((const uint8_t *)text.bytes, text.size, digits), digest);
}

Test(bloom, writes_the_text_that_hadoop_does) {
    kiln_value keys[] = {kiln_c_string("apple"), kiln_null(), kiln_c_string("grün"),
                         kiln_c_string("a key longer than twelve bytes")};
    expect_digest(keys, 0, "2112931f1814315c71b892498313f8c8d7ae0437d236c1e4606b14700b443088");
    expect_digest(keys, 4, "a252992844c455619149cf791a7b7f0bf08b1039fc912aba9071fb9c2ef5b7c5");
}

Test(bloom, a_literal_name_follows_what_is_registered_later) {
    kiln_value name = kiln_c_string("keys.txt"), row[] = {kiln_c_string("key"), name}, found;
    kiln_argument arguments[] = {{.type = test_type("string")}, {test_type("string"), true, name}};
    kiln_site *site = test_bound_site("bloom_contains", 2, arguments);
    cr_expect(kiln_site_evaluate(site, row, &found) == KILN_FAILED);

    REQUIRE(site, kiln_register_bloom(test_call(), name, filter_of(all_set), 1));
    REQUIRE(site, kiln_site_evaluate(site, row, &found));
    cr_expect(found.boolean);
    expect_gives("bloom_not('keys.txt')", "'/////wAAAAEAAAAAEAAA'");
    expect_gives("bloom_and('keys.txt', NULL)", "'/////wAAAAEAAAAAEAAA'");
    expect_gives("bloom_or(NULL, 'keys.txt')", "'/////wAAAAEAAAAAEP//'");

    REQUIRE(site, kiln_register_bloom(test_call(), name, filter_of(NULL), 2));
    REQUIRE(site, kiln_site_evaluate(site, row, &found));
    cr_expect(!found.boolean);
}

/* Gives its call back if every filter that it held stayed the one that its stamp says. */
static void *replace_and_hold(void *call) {
    kiln_value name = kiln_c_string("contended");
    for (uint64_t i = 0; i < 5000; i++) {
        if (kiln_register_bloom(call, name, filter_of(i % 2 ? all_set : none_set), i) != KILN_OK)
            return NULL;
        const kiln_named_bloom *held = kiln_hold_bloom(name);
        bool is_whole = held->filter.bits[1] == (held->stamp % 2 ? 0xFF : 0);
        kiln_release_bloom(held);
        if (!is_whole)
            return NULL;
    }
    return call;
}

Test(bloom, threads_share_names) {
    pthread_t threads[4];
    for (size_t i = 0; i < COUNT_OF(threads); i++)
        cr_assert_eq(pthread_create(&threads[i], NULL, replace_and_hold, test_call()), 0);
    for (size_t i = 0; i < COUNT_OF(threads); i++) {
        void *outcome = NULL;
        pthread_join(threads[i], &outcome);
        cr_expect_not_null(outcome);
    }
}

Test(bloom, refuses_endless_probing) {
    expect_fails("bloom_contains('a', '/////3////8AAAAACP8=')", "limit of 65536 probes");
}
