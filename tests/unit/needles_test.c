#include "tests/unit/support.h"

#include "library/text/needles.h"

static kiln_value random_text(size_t size, uint64_t alphabet) {
    kiln_buffer out = kiln_new_buffer(test_call());
    for (size_t i = 0; i < size; i++)
        kiln_write_byte(&out, (char)test_random(test_random(20) == 0 ? alphabet : 3));
    return kiln_buffer_string(&out);
}

static bool ends_with(kiln_value text, kiln_value end) {
    return end.size <= text.size &&
           kiln_equal(kiln_slice(text, text.size - end.size, SIZE_MAX), end);
}

/* Gives how many states have no row in the table. */
static uint32_t compare_with_plain_search(size_t count, size_t longest, uint64_t alphabet) {
    kiln_call *call = test_call();
    kiln_list needles = {0};
    for (size_t i = 0; i < count; i++)
        cr_assert(kiln_add(call, &needles, random_text(1 + test_random(longest), alphabet)) ==
                  KILN_OK);
    needle_set set;
    cr_assert(compile_needles(call, kiln_list_value(&needles), &set) == KILN_OK);

    kiln_value text = random_text(500, alphabet);
    uint32_t state = 0;
    for (size_t at = 0; at < text.size; at++) {
        kiln_value seen = kiln_slice(text, 0, at + 1);
        int unreported = 0;
        for (uint32_t i = 0; i < needles.count; i++)
            unreported += ends_with(seen, needles.items[i]);
        state = next_state(&set, state, (uint8_t)text.bytes[at]);
        for (uint32_t hit = set.states[state].hit; hit != 0;
             hit = set.states[set.states[hit].fallback].hit)
            unreported -= ends_with(seen, needles.items[set.states[hit].needle]) ? 1 : 1000;
        cr_assert_eq(unreported, 0);
    }
    return set.count - set.tabled_count;
}

Test(needles, every_occurrence_is_reported) {
    for (size_t count = 0; count < 20; count++)
        compare_with_plain_search(count, 6, 3);
}

Test(needles, states_beyond_the_table_work_alike) {
    cr_expect_gt(compare_with_plain_search(3000, 14, 256), 1000);
}
