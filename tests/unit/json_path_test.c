#include "library/json/reader.h"
#include "support.h"

static const char *repeated(const char *piece, int times) {
    kiln_buffer out = kiln_new_buffer(test_call());
    for (int i = 0; i < times; i++)
        kiln_write_c_string(&out, piece);
    return kiln_buffer_c_string(&out);
}

static const char *over_nested_arrays(const char *function, int depth, const char *steps) {
    return test_format("%s('%s7%s', '$%s')", function, repeated("[", depth), repeated("]", depth),
                       steps);
}

Test(json_path, malformed_paths_name_their_fault) {
    const char *const faults[][2] = {
        {"a", "starts with '$'"},           {"$.", "expected a name"},
        {"$.1a", "expected a name"},        {"$.a-b", "offset 3: expected '.' or '['"},
        {"$.a ", "expected '.' or '['"},    {"$.[0]", "expected a name"},
        {"$[]", "expected an index"},       {"$[01]", "no leading zero"},
        {"$[-0]", "no leading zero"},       {"$[9007199254740992]", "below 2^53"},
        {"$[1 2]", "expected ']'"},         {"$[\"a", "unclosed name"},
        {"$[\"\\\\x\"]", "unknown escape"}, {"$[\"\\\\ud800\"]", "half of a surrogate pair"}};
    for (size_t i = 0; i < COUNT_OF(faults); i++)
        expect_fails(test_format("json_extract_all('1', '%s')", faults[i][0]), faults[i][1]);
}

Test(json_path, a_single_path_cannot_match_many) {
    const char *const paths[] = {"$.*", "$..a", "$[-1]", "$[0:1]", "$[0,1]"};
    for (size_t i = 0; i < COUNT_OF(paths); i++)
        expect_fails(test_format("json_extract('1', '%s')", paths[i]), "only json_extract_all");
}

Test(json_path, exponentially_many_dead_ends_are_not_followed) {
    const char *const pieces[] = {"..*", "[0,0]"};
    for (size_t i = 0; i < COUNT_OF(pieces); i++) {
        const char *steps = test_format("%s.z", repeated(pieces[i], 100));
        expect_gives(over_nested_arrays("json_extract_all", JSON_MAX_DEPTH, steps), "[]");
    }
}

Test(json_path, limits_are_refused) {
    expect_fails(over_nested_arrays("json_extract_all", 100, repeated("[0,0]", 100)), "elements");
    expect_gives(over_nested_arrays("json_extract_all", 256, repeated("[0]", 256)), "['7']");
    expect_fails(over_nested_arrays("json_extract_all", 1, repeated("[0]", 257)), "256 selectors");
}

Test(json_path, nesting_stops_where_the_reader_does) {
    const char *steps = repeated("[0]", JSON_MAX_DEPTH);
    expect_gives(over_nested_arrays("json_extract", JSON_MAX_DEPTH, steps), "'7'");
    expect_gives(over_nested_arrays("json_extract", JSON_MAX_DEPTH + 1, steps), "NULL");
    expect_gives(over_nested_arrays("json_extract_all", JSON_MAX_DEPTH + 1, ""), "NULL");
}
