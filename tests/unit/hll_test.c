#include "library/hll/merger.h"
#include "tests/unit/support.h"

Test(hll, a_partial_result_is_dense_only_once_that_is_smaller) {
    kiln_argument arguments[] = {{.type = test_type("string")},
                                 {test_type("int"), true, kiln_integer(12)}};
    kiln_site *site = test_bound_site("hyperloglog", 2, arguments);
    kiln_log *log = test_log();
    for (size_t rows = 1; rows < 1000; rows++) {
        kiln_value row[] = {kiln_c_string(test_format("%zu", rows)), kiln_null()};
        REQUIRE(site, kiln_log_row(site, log, row));
        REQUIRE(site, kiln_log_fold(site, log));
        cr_assert_leq(log->size, 16 + 4 * rows);
        cr_assert_leq(log->size, 16 + kiln_hll_dense_size(12));
    }
}

/* Index 4 has an even entry of rank 3 and an odd one of rank 9. The third value is dense. */
Test(hll, a_fold_keeps_the_rank_that_a_later_dense_value_needs) {
    uint32_t entries[] = {4 << 1, 4 << 7 | (63 - 9) << 1 | 1};
    kiln_site *site =
        test_bound_site("union_hyperloglog", 1, &(kiln_argument){.type = test_type("binary")});
    kiln_log *log = test_log();
    kiln_value value;
    for (size_t i = 0; i < COUNT_OF(entries); i++) {
        value = kiln_store_sparse_hll(test_call(), &(kiln_hll){4, NULL, 6, &entries[i], 1});
        REQUIRE(site, kiln_log_row(site, log, &value));
    }
    REQUIRE(site, kiln_log_fold(site, log));
    kiln_hll merged;
    REQUIRE(site, kiln_log_result(site, log, &value));
    REQUIRE(site, kiln_read_hll(test_call(), value, &merged));
    cr_expect(merged.count == 1 && merged.entries[0] == entries[0]);

    cr_assert_not_null(kiln_new_dense_hll(test_call(), 4, &value));
    REQUIRE(site, kiln_log_row(site, log, &value));
    REQUIRE(site, kiln_log_result(site, log, &value));
    REQUIRE(site, kiln_read_hll(test_call(), value, &merged));
    cr_expect_eq(kiln_hll_word(merged.words, 0), 9 << KILN_HLL_REGISTER_BITS);
}

Test(hll, names_what_is_corrupt) {
    static const char *const faults[][2] = {
        {"fffffffd04000000", "layout is unknown"},
        {"fffffffe1a000000", "precision is not"},
        {"fffffffe04000200", "neither dense nor sparse"},
        {"fffffffe19000098abd50a", "corrupt"},
        {"fffffffe041a0100", "sparse precision"},
        {"fffffffe041901ffffffff07", "too short"},
        {"fffffffe0404010120", "out of range"},
        {"fffffffe0404011000000000000000000000000000000000", "too many entries"},
        {"fffffffe808080808000", "too long"},
        {"0000000400000005000000010000000102", "too short"},
        {"0000000400000005000000017fffffff02", "too short"}};
    for (size_t i = 0; i < COUNT_OF(faults); i++)
        expect_fails(test_format("hll_est_cardinality(unhex('%s'))", faults[i][0]), faults[i][1]);
}

Test(hll, a_damaged_value_is_refused_or_merges_into_a_sound_one) {
    static const kiln_value samples[] = {
        {.bytes = "\xff\xff\xff\xfe\4\0\0\14\0\0\0\0\0\0\4\0\0\0\0\0", .size = 20},
        {.bytes = "\xff\xff\xff\xfe\4\12\1\3\2\x84\1\4", .size = 12},
        {.bytes = "\0\0\0\4\0\0\0\12\0\0\0\1\0\0\0\1\2\0\0\0\2\x84\1\xff\xff\xff\xff", .size = 27}};
    int accepted = 0;
    for (int trial = 0; trial < 3000; trial++) {
        kiln_site *site = test_site();
        kiln_call *call = kiln_site_call(site);
        kiln_value sample = samples[trial % COUNT_OF(samples)];
        size_t size = sample.size - test_random(2) * test_random(sample.size);
        char *bytes = memcpy(kiln_allocate(call, size, 1), sample.bytes, size);
        bytes[test_random(size)] = (char)test_random(256);
        kiln_hll_merger merger = {0};
        if (kiln_merge_stored_hll(call, &merger, kiln_binary(bytes, size)) != KILN_OK)
            continue;
        accepted++;
        REQUIRE(site, kiln_return_merged_hll(call, &merger, false));
        REQUIRE(site, kiln_read_hll(call, call->result, &(kiln_hll){0}));
    }
    cr_expect(accepted > 100 && accepted < 2900, "%d were accepted", accepted);
}
