#include "tests/unit/support.h"

#include <sys/mman.h>

Test(printer, a_printed_string_reads_back) {
    char bytes[128];
    for (size_t i = 0; i < sizeof bytes; i++)
        bytes[i] = (char)i;
    const char *literal = test_literal(kiln_string(bytes, sizeof bytes), NULL);
    cr_expect_not_null(strstr(literal, "\\u0008\\t\\n\\u000B"));
    expect_gives(literal, literal);
}

Test(printer, names_fields_at_any_depth) {
    expect_gives("map('k', array(named_struct('A', 1, 'b', unhex('0ff')), NULL))",
                 "{'k': [{a: 1, b: X'00FF'}, NULL]}");
    expect_gives("struct(1e7, date '0001-01-01', array(), map())",
                 "{col1: 1.0E7, col2: '0001-01-01', col3: [], col4: {}}");
}

Test(printer, show_cuts_between_characters) {
    const char *start = test_format("%078d", 0);
    cr_expect_str_eq(kiln_show(test_call(), kiln_c_string(start)), test_format("'%s'", start));
    cr_expect_str_eq(kiln_show(test_call(), kiln_c_string(test_format("%séé", start))),
                     test_format("'%s...", start));
}

Test(printer, show_reads_only_the_start_of_a_huge_value) {
    enum { READABLE = 1 << 16 };
    void *zeros = mmap(NULL, KILN_MAX_BYTES, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    cr_assert(zeros != MAP_FAILED && mprotect(zeros, READABLE, PROT_READ) == 0);
    const kiln_value huge[] = {
        kiln_string(zeros, KILN_MAX_BYTES), kiln_binary(zeros, KILN_MAX_BYTES),
        kiln_array(zeros, KILN_MAX_ELEMENTS), kiln_map(zeros, KILN_MAX_ELEMENTS / 2)};
    for (size_t i = 0; i < COUNT_OF(huge); i++)
        cr_expect_lt(strlen(kiln_show(test_call(), kiln_array(&huge[i], 1))), 100);
    munmap(zeros, KILN_MAX_BYTES);
}
