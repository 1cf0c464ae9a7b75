/* Regular expressions, by PCRE2, with a bound on the time and memory of each row. */
#ifndef KILN_TEXT_REGEX_H
#define KILN_TEXT_REGEX_H

#include "kiln.h"

#define PCRE2_CODE_UNIT_WIDTH 8
#include <pcre2.h>

/* It starts as zeros but for the first two members, and is compiled when first needed. */
typedef struct regex {
    kiln_value source; /* in PCRE2's dialect */
    bool ignores_case;
    uint32_t group_count;
    uint64_t searches;
    pcre2_code *quick;
    pcre2_code *watched; /* calls back at every step */
    pcre2_match_data *match;
    pcre2_match_context *limits;
} regex;

/* The matches of one pattern in one row's text. */
typedef struct regex_search {
    kiln_call *call;
    regex *pattern;
    kiln_value text;
    size_t from;
    const size_t *offsets;
    uint32_t groups_set;
    struct regex_watch *watch;
} regex_search;

/* A kiln_compiler, from Java's dialect to a `regex`. */
kiln_status compile_regex(kiln_call *call, kiln_value source, void **compiled);

/* Frees what searches have compiled. Takes a `regex`; compile_regex sees to its own. */
void release_regex(void *pattern);

/* `text` must be valid UTF-8. */
KILN_CHECKED kiln_status start_search(kiln_call *call, regex *pattern, kiln_value text,
                                      regex_search *search);
KILN_CHECKED kiln_status find_next(regex_search *search, bool *is_found);

/* Of the latest match; empty if the group took no part. */
kiln_value matched_group(const regex_search *search, uint32_t group);

#endif
