/*
 * PCRE2's match limit starts again at each place in the text, and one of its steps may scan all of
 * the text, so it cannot bound a row. A search therefore starts with a limit that shrinks with the
 * square of the text's size. The few that pass it go on with a second, slower form of the pattern
 * that calls back at each step, and so can be stopped by the clock.
 */
#include "library/text/regex.h"

#include "library/text/dialect.h"

#include <time.h>

enum {
    MAX_NESTING = 100, /* compiling recurses on the thread's stack */
    MAX_PATTERN_BYTES = 1 << 16,
    LONGEST_QUICK_TEXT = 1 << 14,
    QUICK_HEAP_KIB = 256,
    WATCHED_HEAP_KIB = 256 << 10,
    WATCHED_STEPS = 50000000,
    WATCHED_STEPS_A_BYTE = 16,
    MAX_DEPTH = 10000000,
    PATIENCE_NANOS = 2000000000,
    PATIENCE_NANOS_A_BYTE = 1000,
};

typedef struct regex_watch {
    pcre2_match_context *limits;
    pcre2_match_data *match;
    pcre2_jit_stack *stack;
    int64_t deadline;
    uint32_t steps_between_looks;
    uint32_t steps;
} regex_watch;

/* The JIT keeps a spare block of executable memory, which would outlive the library. */
__attribute__((destructor)) static void release_spare_code(void) {
    pcre2_jit_free_unused_memory(NULL);
}

static kiln_status fail_with(kiln_call *call, const regex *pattern, const char *what, int error) {
    PCRE2_UCHAR reason[128] = "";
    pcre2_get_error_message(error, reason, sizeof reason);
    return kiln_fail(call, "the pattern %s %s: %s", kiln_show(call, pattern->source), what, reason);
}

static kiln_status out_of_memory(kiln_call *call) {
    return kiln_fail(call, "out of memory for a pattern");
}

static kiln_status compile_code(kiln_call *call, const regex *pattern, uint32_t options,
                                pcre2_code **code) {
    pcre2_compile_context *context = pcre2_compile_context_create(NULL);
    if (context == NULL)
        return out_of_memory(call);
    pcre2_set_newline(context, PCRE2_NEWLINE_ANY);
    pcre2_set_parens_nest_limit(context, MAX_NESTING);
    pcre2_set_max_pattern_length(context, MAX_PATTERN_BYTES);
    options |= PCRE2_UTF | PCRE2_NEVER_BACKSLASH_C | (pattern->ignores_case ? PCRE2_CASELESS : 0);
    int error = 0;
    size_t offset = 0;
    *code = pcre2_compile((PCRE2_SPTR)pattern->source.bytes, pattern->source.size, options, &error,
                          &offset, context);
    pcre2_compile_context_free(context);
    if (*code != NULL)
        return KILN_OK;
    bool is_watched = options & PCRE2_AUTO_CALLOUT;
    return fail_with(call, pattern, is_watched ? "cannot search this text" : "does not compile",
                     error);
}

static kiln_status compile_quick(kiln_call *call, regex *pattern) {
    release_regex(pattern);
    KILN_TRY(compile_code(call, pattern, 0, &pattern->quick));
    pcre2_pattern_info(pattern->quick, PCRE2_INFO_CAPTURECOUNT, &pattern->group_count);
    pattern->match = pcre2_match_data_create_from_pattern(pattern->quick, NULL);
    if (pattern->match != NULL)
        pattern->limits = pcre2_match_context_create(NULL);
    if (pattern->limits == NULL)
        return out_of_memory(call);
    pcre2_set_heap_limit(pattern->limits, QUICK_HEAP_KIB);
    return KILN_OK;
}

void release_regex(void *pattern) {
    regex *own = pattern;
    pcre2_code_free(own->quick);
    pcre2_code_free(own->watched);
    pcre2_match_data_free(own->match);
    pcre2_match_context_free(own->limits);
    *own = (regex){.source = own->source, .ignores_case = own->ignores_case};
}

kiln_status compile_regex(kiln_call *call, kiln_value source, void **compiled) {
    regex *pattern = kiln_allocate_zeros(call, 1, sizeof *pattern);
    if (pattern == NULL)
        return KILN_FAILED;
    *compiled = pattern;
    KILN_TRY(translate_pattern(call, source, &pattern->source));
    KILN_TRY(kiln_defer(call, release_regex, pattern));
    return compile_quick(call, pattern);
}

/* Processor time, so that a busy or paused machine fails no query. */
static int64_t thread_nanos(void) {
    struct timespec now = {0};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return now.tv_sec * KILN_NANOS_A_SECOND + now.tv_nsec;
}

static int check_clock(pcre2_callout_block *step, void *data) {
    (void)step;
    regex_watch *watch = data;
    if (++watch->steps < watch->steps_between_looks)
        return 0;
    watch->steps = 0;
    return thread_nanos() > watch->deadline ? PCRE2_ERROR_MATCHLIMIT : 0;
}

static void release_watch(void *data) {
    regex_watch *watch = data;
    pcre2_match_context_free(watch->limits);
    pcre2_match_data_free(watch->match);
    pcre2_jit_stack_free(watch->stack);
}

/* What this takes lasts for the row. */
static kiln_status start_watch(regex_search *search) {
    kiln_call *call = search->call;
    regex *pattern = search->pattern;
    if (pattern->watched == NULL) {
        KILN_TRY(compile_code(call, pattern, PCRE2_AUTO_CALLOUT, &pattern->watched));
        pcre2_jit_compile(pattern->watched, PCRE2_JIT_COMPLETE);
    }
    regex_watch *watch = kiln_allocate_zeros(call, 1, sizeof *watch);
    if (watch == NULL)
        return KILN_FAILED;
    KILN_TRY(kiln_defer(call, release_watch, watch));
    watch->limits = pcre2_match_context_create(NULL);
    watch->match = pcre2_match_data_create_from_pattern(pattern->watched, NULL);
    watch->stack = pcre2_jit_stack_create(32 << 10, (size_t)WATCHED_HEAP_KIB << 10, NULL);
    if (watch->limits == NULL || watch->match == NULL || watch->stack == NULL)
        return out_of_memory(call);

    int64_t size = search->text.size;
    int64_t steps = WATCHED_STEPS + WATCHED_STEPS_A_BYTE * size;
    watch->deadline = thread_nanos() + PATIENCE_NANOS + PATIENCE_NANOS_A_BYTE * size;
    watch->steps_between_looks = size < 1 << 16 ? 8192 : 256;
    pcre2_set_match_limit(watch->limits, steps < INT32_MAX ? (uint32_t)steps : INT32_MAX);
    pcre2_set_depth_limit(watch->limits, MAX_DEPTH);
    pcre2_set_heap_limit(watch->limits, WATCHED_HEAP_KIB);
    pcre2_set_callout(watch->limits, check_clock, watch);
    pcre2_jit_stack_assign(watch->limits, NULL, watch->stack);
    search->watch = watch;
    return KILN_OK;
}

kiln_status start_search(kiln_call *call, regex *pattern, kiln_value text, regex_search *search) {
    *search = (regex_search){
        .call = call, .pattern = pattern, .text = text.size > 0 ? text : kiln_c_string("")};
    if (pattern->limits == NULL)
        KILN_TRY(compile_quick(call, pattern));
    if (text.size > LONGEST_QUICK_TEXT)
        return start_watch(search);
    /* Machine code does not pay for a pattern that changes with each row, and may be forbidden. */
    if (++pattern->searches == 2)
        pcre2_jit_compile(pattern->quick, PCRE2_JIT_COMPLETE);
    uint32_t span = text.size + 64;
    pcre2_set_match_limit(pattern->limits, UINT32_MAX / (span * span));
    return KILN_OK;
}

static int run(regex_search *search, const pcre2_code *code, pcre2_match_data *match,
               pcre2_match_context *limits) {
    search->offsets = pcre2_get_ovector_pointer(match);
    return pcre2_match(code, (PCRE2_SPTR)search->text.bytes, search->text.size, search->from,
                       PCRE2_NO_UTF_CHECK, match, limits);
}

/* As in Java, an empty match may follow any match but an empty one. */
static void move_past_match(regex_search *search) {
    size_t end = search->offsets[1];
    bool is_empty = end <= search->offsets[0] || end <= search->from;
    if (end > search->from)
        search->from = end;
    if (is_empty && search->from == search->text.size)
        search->from = SIZE_MAX;
    else if (is_empty)
        kiln_next_character(search->text, &search->from);
}

kiln_status find_next(regex_search *search, bool *is_found) {
    const regex *pattern = search->pattern;
    *is_found = false;
    if (search->from > search->text.size)
        return KILN_OK;
    int result = 0;
    if (search->watch == NULL) {
        result = run(search, pattern->quick, pattern->match, pattern->limits);
        if (result < PCRE2_ERROR_NOMATCH)
            KILN_TRY(start_watch(search));
    }
    if (search->watch != NULL)
        result = run(search, pattern->watched, search->watch->match, search->watch->limits);
    if (result < PCRE2_ERROR_NOMATCH)
        return fail_with(search->call, pattern, "backtracks too much on this text", result);
    if (result == PCRE2_ERROR_NOMATCH)
        return KILN_OK;
    *is_found = true;
    search->groups_set = (uint32_t)result;
    move_past_match(search);
    return KILN_OK;
}

kiln_value matched_group(const regex_search *search, uint32_t group) {
    if (group >= search->groups_set)
        return kiln_c_string("");
    const size_t *bounds = search->offsets + 2 * (size_t)group;
    if (bounds[0] >= bounds[1])
        return kiln_c_string("");
    return kiln_slice(search->text, bounds[0], bounds[1] - bounds[0]);
}
