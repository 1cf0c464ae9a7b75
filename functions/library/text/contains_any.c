#include "library/text/needles.h"

/* Up to here, a search for each needle is quicker than building an automaton for one row. */
enum { FEW_NEEDLES = 16, SHORT_TEXT = 256 };

typedef struct haystack_search {
    needle_set needles;
    bool has_empty_needle;
    bool is_compiled;
} haystack_search;

static kiln_status compile_search(kiln_call *call, kiln_value needles, haystack_search *search) {
    for (uint32_t i = 0; i < needles.count; i++) {
        kiln_value needle = kiln_item(needles, i);
        search->has_empty_needle |= !kiln_is_null(needle) && needle.size == 0;
    }
    search->is_compiled = true;
    return compile_needles(call, needles, &search->needles);
}

static kiln_status compile_constant(kiln_call *call, const kiln_value *arg) {
    return kiln_is_constant(call, 1) ? compile_search(call, arg[1], call->site) : KILN_OK;
}

static bool finds_in_one_pass(const haystack_search *search, kiln_value text) {
    uint32_t state = 0;
    for (size_t i = 0; i < text.size; i++) {
        state = next_state(&search->needles, state, (uint8_t)text.bytes[i]);
        if (search->needles.states[state].hit != 0)
            return true;
    }
    return search->has_empty_needle;
}

static bool finds_one_by_one(kiln_value needles, kiln_value text) {
    for (uint32_t i = 0; i < needles.count; i++) {
        kiln_value needle = kiln_item(needles, i);
        if (!kiln_is_null(needle) && kiln_find_text(text, needle, 0) >= 0)
            return true;
    }
    return false;
}

static kiln_status contains_any(kiln_call *call, const kiln_value *arg) {
    const haystack_search *constant = call->site;
    if (constant->is_compiled)
        return kiln_return(call, kiln_boolean(finds_in_one_pass(constant, arg[0])));
    if (arg[1].count <= FEW_NEEDLES || arg[0].size <= SHORT_TEXT)
        return kiln_return(call, kiln_boolean(finds_one_by_one(arg[1], arg[0])));
    haystack_search search = {0};
    KILN_TRY(compile_search(call, arg[1], &search));
    return kiln_return(call, kiln_boolean(finds_in_one_pass(&search, arg[0])));
}

const kiln_function kiln_fn_contains_any = {
    .name = "contains_any",
    .doc = "Whether `s` contains any of `needles`, as plain text in the same case. NULL needles "
           "are skipped, and an empty one always matches. A constant list of any length takes one "
           "pass over `s`.",
    .forms = {{"(s string, needles array<string>) -> boolean", .scalar = contains_any,
               .prepare = compile_constant, .site_size = sizeof(haystack_search)}},
    .examples = {{"contains_any('disk error', array('fail', 'error'))", .gives = "true"},
                 {"contains_any('abc', array('a.c', 'B'))", .gives = "false"}},
};
