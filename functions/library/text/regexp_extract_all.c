#include "library/text/regex.h"

static kiln_status check_group(kiln_call *call, const kiln_value *arg) {
    const regex *pattern = call->compiled[1];
    if (pattern == NULL || (arg[2].integer >= 0 && arg[2].integer <= pattern->group_count))
        return KILN_OK;
    return kiln_fail(call, "re has no group %s; group 0 is the whole match",
                     kiln_show(call, arg[2]));
}

static kiln_status regexp_extract_all(kiln_call *call, const kiln_value *arg) {
    KILN_TRY(check_group(call, arg));
    regex_search search;
    KILN_TRY(start_search(call, call->compiled[1], kiln_repair_text(call, arg[0]), &search));
    kiln_list found = {0};
    for (;;) {
        bool is_found;
        KILN_TRY(find_next(&search, &is_found));
        if (!is_found)
            return kiln_return(call, kiln_list_value(&found));
        KILN_TRY(kiln_append(call, &found, matched_group(&search, (uint32_t)arg[2].integer)));
    }
}

const kiln_function kiln_fn_regexp_extract_all = {
    .name = "regexp_extract_all",
    .doc =
        "Gives one group of every match of the regular expression `re` in `s`. Group 0 is the "
        "whole match, a group that took no part gives '', and one that `re` lacks is an error. "
        "Empty matches count, and bytes that are not UTF-8 read as U+FFFD.\n\n"
        "Patterns are written as in Java, and run by PCRE2. These are errors: `&&`, `[^...]` or "
        "`[:...:]` inside a class; the flags `U` and `d`; `\\N{name}`; lone surrogates; blocks "
        "such as `\\p{InGreek}`, `\\p{javaLowerCase}` and its like, and long names of categories "
        "(write `\\p{L}` for `\\p{IsLetter}`); a look-behind of varying length. These differ: "
        "`(?i)` folds all of Unicode; `\\b` is ASCII, like `\\w`; form feed and vertical tab "
        "end a line for `.`, `^` and `$`; `(?x)` keeps spaces in a class; a script such as "
        "`\\p{IsHan}` includes the punctuation used with it; an empty match never splits an "
        "emoji.\n\n"
        "A pattern that backtracks without end fails the query: a row may take 2 seconds of "
        "processor time, 1 more for each megabyte, and 256 MB. Groups nest 100 deep at most, "
        "and a pattern of over 8,000 characters may be refused.",
    .forms = {{"(s string, re string[, group int = 1]) -> array<string>",
               .scalar = regexp_extract_all, .prepare = check_group,
               .compile = {[1] = compile_regex}}},
    .examples = {{"regexp_extract_all('a=1, b=22', '=([0-9]+)')", .gives = "['1', '22']"},
                 {"regexp_extract_all('a1 b', '[a-z][0-9]?', 0)", .gives = "['a1', 'b']"},
                 {"regexp_extract_all('ab', 'a')", .fails = "re has no group 1"}},
};
