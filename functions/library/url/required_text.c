#include "library/url/required_text.h"

enum { SHORTEST_USEFUL = 2, NO_LITERAL = 0 };

typedef struct reader {
    kiln_call *call;
    kiln_value rest;
    bool is_lost;
} reader;

typedef enum repetition { ONCE, AT_LEAST_ONCE, MAYBE_NEVER } repetition;

static char take_any(reader *pattern) {
    if (pattern->rest.size == 0) {
        pattern->is_lost = true;
        return NO_LITERAL;
    }
    char byte = pattern->rest.bytes[0];
    kiln_skip_bytes(&pattern->rest, 1);
    return byte;
}

static repetition take_repetition(reader *pattern) {
    kiln_value *rest = &pattern->rest;
    int64_t least = 0;
    if (kiln_take_byte(rest, '+')) {
        least = 1;
    } else if (kiln_take_byte(rest, '{')) {
        int64_t most;
        pattern->is_lost |= kiln_take_digits(rest, 5, &least) == 0;
        kiln_take_byte(rest, ',');
        kiln_take_digits(rest, 5, &most);
        pattern->is_lost |= !kiln_take_byte(rest, '}');
    } else if (!kiln_take_byte(rest, '?') && !kiln_take_byte(rest, '*')) {
        return ONCE;
    }
    kiln_take_byte(rest, '?');
    return least > 0 ? AT_LEAST_ONCE : MAYBE_NEVER;
}

static char take_escape(reader *pattern) {
    char byte = take_any(pattern);
    if (!kiln_is_letter(byte) && !kiln_is_digit(byte))
        return byte;
    pattern->is_lost |= strchr("bBdDsSwW", byte) == NULL;
    return NO_LITERAL;
}

static void skip_class(reader *pattern) {
    kiln_take_byte(&pattern->rest, '^');
    do {
        char byte = take_any(pattern);
        if (byte == '\\')
            take_escape(pattern);
        pattern->is_lost |= byte == '[' && kiln_take_byte(&pattern->rest, ':');
    } while (!pattern->is_lost && !kiln_take_byte(&pattern->rest, ']'));
}

/* Anything but a group: the ASCII character that it stands for, if it is just one. */
static char take_atom(reader *pattern) {
    char byte = take_any(pattern);
    if (byte == '\\')
        return take_escape(pattern);
    if (byte == '[')
        skip_class(pattern);
    pattern->is_lost |= strchr("?*+{", byte) != NULL;
    return (char)((uint8_t)byte >= 0x80 || strchr("[.^$", byte) != NULL ? NO_LITERAL : byte);
}

/* `run` holds the literals of a branch, and those from `*start` on are not yet required. */
static kiln_status end_run(kiln_buffer *run, size_t *start, kiln_list *requirements) {
    kiln_value literal = kiln_slice(kiln_buffer_string(run), *start, SIZE_MAX);
    *start = run->size;
    if (literal.size < SHORTEST_USEFUL)
        return KILN_OK;
    kiln_value requirement = kiln_array(&literal, 1);
    KILN_TRY(kiln_copy(run->call, &requirement));
    return kiln_append(run->call, requirements, requirement);
}

static kiln_status read_branches(reader *pattern, kiln_list *requirements);

static kiln_status read_group(reader *pattern, kiln_list *requirements) {
    if (kiln_take_byte(&pattern->rest, '?'))
        pattern->is_lost |= !kiln_take_byte(&pattern->rest, ':');
    kiln_list inner = {0};
    KILN_TRY(read_branches(pattern, &inner));
    pattern->is_lost |= !kiln_take_byte(&pattern->rest, ')');
    if (take_repetition(pattern) == MAYBE_NEVER)
        return KILN_OK;
    return kiln_append_all(pattern->call, requirements, kiln_list_value(&inner));
}

static bool ends_branch(const reader *pattern) {
    kiln_value rest = pattern->rest;
    return pattern->is_lost || rest.size == 0 || rest.bytes[0] == '|' || rest.bytes[0] == ')';
}

static kiln_status read_branch(reader *pattern, kiln_list *requirements) {
    kiln_buffer run = kiln_new_buffer(pattern->call);
    size_t start = 0;
    while (!ends_branch(pattern)) {
        if (kiln_take_byte(&pattern->rest, '(')) {
            KILN_TRY(end_run(&run, &start, requirements));
            KILN_TRY(read_group(pattern, requirements));
            continue;
        }
        char literal = take_atom(pattern);
        repetition times = take_repetition(pattern);
        if (literal != NO_LITERAL && times != MAYBE_NEVER)
            kiln_write_byte(&run, kiln_to_small(literal));
        if (literal == NO_LITERAL || times != ONCE)
            KILN_TRY(end_run(&run, &start, requirements));
    }
    return end_run(&run, &start, requirements);
}

/* The one whose shortest string is longest; NULL if there are none. */
static kiln_value most_telling(const kiln_list *requirements) {
    kiln_value best = kiln_null();
    uint32_t best_size = 0;
    for (uint32_t i = 0; i < requirements->count; i++) {
        kiln_value choices = requirements->items[i];
        uint32_t shortest = UINT32_MAX;
        for (uint32_t j = 0; j < choices.count; j++) {
            if (kiln_item(choices, j).size < shortest)
                shortest = kiln_item(choices, j).size;
        }
        if (shortest > best_size) {
            best = choices;
            best_size = shortest;
        }
    }
    return best;
}

/* Several branches make one requirement, to which each must contribute. */
static kiln_status read_branches(reader *pattern, kiln_list *requirements) {
    kiln_list choices = {0};
    bool all_contribute = true;
    for (bool is_first = true, has_more = true; has_more; is_first = false) {
        kiln_list branch = {0};
        KILN_TRY(read_branch(pattern, &branch));
        has_more = kiln_take_byte(&pattern->rest, '|');
        if (is_first && !has_more)
            return kiln_append_all(pattern->call, requirements, kiln_list_value(&branch));
        all_contribute &= branch.count > 0;
        KILN_TRY(kiln_append_all(pattern->call, &choices, most_telling(&branch)));
    }
    if (!all_contribute)
        return KILN_OK;
    return kiln_append(pattern->call, requirements, kiln_list_value(&choices));
}

kiln_status find_requirements(kiln_call *call, kiln_value pattern, kiln_list *requirements) {
    reader read = {.call = call, .rest = pattern};
    *requirements = (kiln_list){0};
    KILN_TRY(read_branches(&read, requirements));
    if (read.is_lost || read.rest.size > 0)
        *requirements = (kiln_list){0};
    return KILN_OK;
}
