#include "library/text/regex.h"

static kiln_status regexp_count(kiln_call *call, const kiln_value *arg) {
    regex_search search;
    KILN_TRY(start_search(call, call->compiled[1], kiln_repair_text(call, arg[0]), &search));
    for (int64_t count = 0;; count++) {
        bool is_found;
        KILN_TRY(find_next(&search, &is_found));
        if (!is_found)
            return kiln_return(call, kiln_integer(count));
    }
}

const kiln_function kiln_fn_regexp_count = {
    .name = "regexp_count",
    .doc = "Counts the matches of the regular expression `re` in `s` that do not overlap. Empty "
           "matches count. Patterns and their limits are those of `regexp_extract_all`.",
    .forms = {{"(s string, re string) -> int", .scalar = regexp_count,
               .compile = {[1] = compile_regex}}},
    .examples = {{"regexp_count('a1b22', '[0-9]+')", .gives = "2"},
                 {"regexp_count('aaaaa', 'aa')", .gives = "2"},
                 {"regexp_count('a', '[')", .fails = "does not compile"}},
};
