#include "library/sketch/md5_lanes.h"
#include "library/sketch/sketch.h"
#include "tests/unit/support.h"

#include <md5.h>

Test(sketch, every_width_of_md5_agrees_with_libmd) {
    kiln_lanes block[KILN_MD5_BLOCK_WORDS];
    uint32_t messages[KILN_LANES][KILN_MD5_BLOCK_WORDS];
    for (int lane = 0; lane < KILN_LANES; lane++) {
        for (int word = 0; word < KILN_MD5_BLOCK_WORDS; word++)
            block[word][lane] = messages[lane][word] = (uint32_t)test_random(UINT32_MAX);
    }
    for (int bits = 128; bits <= 512; bits *= 2) {
        kiln_lanes state[KILN_MD5_STATE_WORDS];
        kiln_start_md5_lanes(state);
        kiln_md5_kernel_within(bits)(state, block);
        for (int lane = 0; lane < KILN_LANES; lane++) {
            MD5_CTX context;
            MD5Init(&context);
            MD5Transform(context.state, (const uint8_t *)messages[lane]);
            for (int word = 0; word < KILN_MD5_STATE_WORDS; word++)
                cr_assert_eq(state[word][lane], context.state[word], "%d bits", bits);
        }
    }
}

Test(sketch, hashes_alike_in_lanes_and_alone) {
    static const char *const pieces[] = {"a", "\x7f", "é", "日", "😀", "\xff", "\xe2\x82", "\x80"};
    kiln_call *call = test_call();
    kiln_hashed items[1201];
    for (size_t i = 0; i < COUNT_OF(items); i++) {
        kiln_buffer text = kiln_new_buffer(call);
        while (text.size < i / 4)
            kiln_write_c_string(&text, pieces[test_random(i % 2 == 0 ? 2 : COUNT_OF(pieces))]);
        size_t place = i * 37 % COUNT_OF(items);
        items[place] = (kiln_hashed){.bytes = kiln_buffer_string(&text).bytes, .size = text.size};
    }
    kiln_hash_items(items, COUNT_OF(items));
    for (size_t i = 0; i < COUNT_OF(items); i++)
        cr_assert_eq(items[i].hash, kiln_item_hash(kiln_hashed_text(&items[i])), "item %zu", i);
}

Test(sketch, replaces_malformed_text_as_java_does) {
    static const char *const pairs[][2] = {
        {"\xe2\x82z", "\uFFFDz"},     {"\xf0\x9f\x98", "\uFFFD"},   {"\xed\xa0\x80", "\uFFFD"},
        {"\xe0\x80", "\uFFFD\uFFFD"}, {"\xc0\x80", "\uFFFD\uFFFD"}, {"\xf4\x90", "\uFFFD\uFFFD"}};
    for (size_t i = 0; i < COUNT_OF(pairs); i++)
        cr_expect_eq(kiln_item_hash(kiln_c_string(pairs[i][0])),
                     kiln_item_hash(kiln_c_string(pairs[i][1])), "pair %zu", i);
}

Test(sketch, keeps_the_least_of_hashes_however_they_cluster) {
    kiln_site *site = test_site();
    kiln_call *call = kiln_site_call(site);
    for (size_t k = 1; k < 20000; k *= 7) {
        kiln_list given = {0}, expected = {0};
        for (int i = 0; i < 6000; i++) {
            int64_t hash = (int64_t)test_random(UINT64_MAX) >> test_random(64);
            REQUIRE(site, kiln_append(call, &given, kiln_integer(hash)));
        }
        REQUIRE(site, kiln_append(call, &given, kiln_integer(INT64_MIN)));
        REQUIRE(site, kiln_append(call, &given, kiln_integer(INT64_MAX)));
        REQUIRE(site, kiln_add_all(call, &expected, kiln_list_value(&given)));
        REQUIRE(site, kiln_sort_list(call, &expected, kiln_ascending, k));
        kiln_sketch sketch = {.k = k};
        kiln_value hashes;
        REQUIRE(site, kiln_sketch_add_hashes(call, &sketch, kiln_list_value(&given)));
        REQUIRE(site, kiln_sketch_hashes(call, &sketch, &hashes));
        cr_expect(kiln_equal(hashes, kiln_list_value(&expected)), "k = %zu", k);
    }
}

Test(sketch, multiday_takes_its_windows_from_the_first_row) {
    const char *rows =
        "('20240301', 1, array('a'), '20240310'), ('20240310', 2, array('b'), '20240401')";
    expect_gives_over("multiday_sketch(d, n, s, t, array(1))", rows,
                      "[{num_days: 1, cnt: 2, sketch_sets: ['b'], sketch_set_size: 5000}]");
    expect_fails_over("multiday_count(d, n, s, t, array(1))", rows, "must be the same");
    expect_fails_over("multiday_sketch(d, n, s, t, array(1, NULL))", rows, "must not hold a NULL");
}

Test(sketch, each_multiday_window_has_the_sketch_of_its_own_rows) {
    enum { DAYS = 20, K = 4 };
    kiln_site *site = test_site();
    kiln_call *call = kiln_site_call(site);
    kiln_sketch recent = {.k = K};
    const char *rows = "", *windows = "", *expected = "";
    for (int length = 1; length <= DAYS; length++) {
        kiln_value items[3], sketch;
        for (size_t i = 0; i < COUNT_OF(items); i++)
            items[i] = kiln_c_string(test_format("%d", (int)test_random(50)));
        REQUIRE(site, kiln_sketch_add_all(call, &recent, kiln_array(items, COUNT_OF(items))));
        REQUIRE(site, kiln_sketch_strings(call, &recent, &sketch));
        const char *comma = length == 1 ? "" : ", ";
        rows = test_format("('202403%02d', array('%s', '%s', '%s'))%s%s", DAYS + 1 - length,
                           items[0].bytes, items[1].bytes, items[2].bytes, comma, rows);
        windows = test_format("%s%s%d", windows, comma, length);
        expected = test_format("%s%s{num_days: %d, cnt: %d, sketch_sets: %s, sketch_set_size: %d}",
                               expected, comma, length, length, test_literal(sketch, NULL), K);
    }
    expect_gives_over(
        test_format("multiday_sketch(d, 1, s, '20240320', array(%s), %d)", windows, K), rows,
        test_format("[%s]", expected));
}
