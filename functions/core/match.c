#include "core/match.h"

#include "core/registry.h"

/* What it costs to give a type where a pattern is wanted. */
enum { EXACT = 0, WIDENED = 1, CONVERTED = 2, REREAD = 4, MISFIT = -1 };

const kiln_type kiln_untyped = {.kind = KILN_VOID};

static bool is_time(kiln_kind kind) {
    return kind == KILN_DATE || kind == KILN_TIMESTAMP;
}

static bool suits_letter(uint32_t letter, kiln_kind kind) {
    if (letter == 'I' || letter == 'J')
        return kiln_kind_is_integer(kind);
    if (letter == 'M' || letter == 'N')
        return kiln_kind_is_number(kind);
    return (letter != 'K' && letter != 'P' && letter != 'Q') || kiln_kind_is_primitive(kind);
}

static int number_cost(kiln_kind wanted, kiln_kind given) {
    if (kiln_kind_is_string(given))
        return wanted == KILN_DOUBLE ? REREAD : MISFIT;
    if (!kiln_kind_is_number(given) || given > wanted)
        return MISFIT;
    return kiln_kind_is_integer(wanted) || given == KILN_FLOAT ? WIDENED : CONVERTED;
}

static int primitive_cost(int wanted, kiln_kind given) {
    if (wanted == (int)given || (wanted == KILN_PATTERN_TEXT && given == KILN_STRING))
        return EXACT;
    switch (wanted) {
    case KILN_PATTERN_ANY:
        return WIDENED;
    case KILN_PATTERN_PRIMITIVE:
        return kiln_kind_is_primitive(given) ? WIDENED : MISFIT;
    case KILN_PATTERN_NUMBER:
        return kiln_kind_is_number(given) ? WIDENED : MISFIT;
    case KILN_PATTERN_TEXT:
        if (kiln_kind_is_number(given) || is_time(given))
            return REREAD;
        return kiln_kind_is_string(given) ? WIDENED : MISFIT;
    case KILN_STRING:
        return kiln_kind_is_string(given) ? WIDENED : MISFIT;
    case KILN_DATE:
    case KILN_TIMESTAMP:
        if (is_time(given))
            return wanted == KILN_TIMESTAMP ? WIDENED : CONVERTED;
        return kiln_kind_is_string(given) ? REREAD : MISFIT;
    default:
        return kiln_kind_is_number((kiln_kind)wanted) ? number_cost((kiln_kind)wanted, given)
                                                      : MISFIT;
    }
}

static int variable_cost(kiln_call *call, kiln_match *match, uint32_t letter,
                         const kiln_type *given) {
    const kiln_type **bound = &match->variables[letter - 'A'];
    const kiln_type *common = given;
    if (!suits_letter(letter, given->kind) ||
        (*bound != NULL && kiln_common_type(call, *bound, given, &common) != KILN_OK) ||
        common == NULL)
        return MISFIT;
    *bound = common;
    return WIDENED;
}

static int cost_of(kiln_call *call, kiln_match *match, const kiln_type *pattern,
                   const kiln_type *given) {
    if (given == &kiln_untyped)
        return primitive_cost((int)pattern->kind, KILN_STRING) == EXACT ? EXACT : WIDENED;
    if (given->kind == KILN_VOID)
        return EXACT;
    if ((int)pattern->kind == KILN_PATTERN_VARIABLE)
        return variable_cost(call, match, pattern->length, given);
    if (pattern->count == 0)
        return primitive_cost((int)pattern->kind, given->kind);
    if (!kiln_same_outline(pattern, given))
        return MISFIT;
    int total = EXACT;
    for (size_t i = 0; i < pattern->count; i++) {
        int cost = cost_of(call, match, pattern->members[i].type, given->members[i].type);
        if (cost == MISFIT)
            return MISFIT;
        total += cost;
    }
    return total;
}

const kiln_parameter *kiln_parameter_for(const kiln_match *match, int argument) {
    const kiln_signature *signature = &match->signature;
    int index = argument;
    if (argument > signature->repeated + match->repeats)
        index = argument - match->repeats;
    else if (argument > signature->repeated)
        index = signature->repeated;
    return index < signature->count ? &signature->parameters[index] : NULL;
}

/* How many of the arguments fit, from the first on. */
static int fit_arguments(kiln_call *call, kiln_match *match, int argc,
                         const kiln_argument *arguments) {
    for (int i = 0; i < argc; i++) {
        int cost = cost_of(call, match, kiln_parameter_for(match, i)->pattern, arguments[i].type);
        if (cost == MISFIT)
            return i;
        match->cost += cost;
    }
    return argc;
}

/* `misfit` is the argument that the nearest form stopped at, or -1 if none takes so many. */
static kiln_status fail_to_fit(kiln_call *call, const kiln_function *function, int argc,
                               const kiln_argument *arguments, int misfit) {
    kiln_buffer forms = kiln_new_buffer(call);
    for (size_t i = 0; i < kiln_form_count(function); i++) {
        kiln_write_c_string(&forms, i == 0 ? "" : " or ");
        kiln_write_c_string(&forms, function->name);
        kiln_write_c_string(&forms, function->forms[i].signature);
    }
    if (misfit < 0)
        return kiln_fail(call, "cannot take %d argument%s; call it as %s", argc,
                         argc == 1 ? "" : "s", kiln_buffer_c_string(&forms));
    return kiln_fail(call, "argument %d cannot be %.200s here; call it as %s", misfit + 1,
                     kiln_type_name(call, arguments[misfit].type), kiln_buffer_c_string(&forms));
}

kiln_status kiln_choose_form(kiln_call *call, const kiln_function *function, int argc,
                             const kiln_argument *arguments, kiln_match *best) {
    *best = (kiln_match){0};
    int furthest = -1;
    for (size_t i = 0; i < kiln_form_count(function); i++) {
        kiln_signature signature;
        KILN_TRY(kiln_parse_signature(call, function->forms[i].signature, &signature));
        /* Optional parameters may follow a repeated one, so each number of them is tried. */
        for (int used = signature.required; used <= signature.count && used <= argc; used++) {
            if (used < argc && (signature.repeated < 0 || used <= signature.repeated))
                continue;
            kiln_match match = {
                .form = &function->forms[i], .signature = signature, .repeats = argc - used};
            int fitted = fit_arguments(call, &match, argc, arguments);
            furthest = fitted > furthest ? fitted : furthest;
            if (fitted == argc && (best->form == NULL || match.cost < best->cost))
                *best = match;
        }
    }
    KILN_TRY(kiln_status_of(call));
    return best->form != NULL ? KILN_OK : fail_to_fit(call, function, argc, arguments, furthest);
}

static kiln_status resolve_members(kiln_call *call, const kiln_type *pattern,
                                   const kiln_type *given, const kiln_type **type) {
    kiln_member *members = kiln_allocate(call, pattern->count, sizeof *members);
    if (members == NULL)
        return KILN_FAILED;
    for (size_t i = 0; i < pattern->count; i++) {
        const kiln_type *member = given != NULL && i < given->count ? given->members[i].type : NULL;
        members[i].name = pattern->members[i].name;
        KILN_TRY(kiln_resolve(call, pattern->members[i].type, member, &members[i].type));
    }
    kiln_type shape = *pattern;
    shape.members = members;
    return kiln_make_type(call, shape, type);
}

kiln_status kiln_resolve(kiln_call *call, const kiln_type *pattern, const kiln_type *given,
                         const kiln_type **type) {
    switch ((int)pattern->kind) {
    case KILN_PATTERN_VARIABLE:
        *type = kiln_variable(call, (char)pattern->length);
        return KILN_OK;
    case KILN_PATTERN_TEXT:
        *type = kiln_primitive_type(KILN_STRING);
        return KILN_OK;
    case KILN_PATTERN_NUMBER:
    case KILN_PATTERN_PRIMITIVE:
    case KILN_PATTERN_ANY:
        *type = given != NULL ? given : kiln_primitive_type(KILN_VOID);
        return KILN_OK;
    default:
        return resolve_members(call, pattern, given, type);
    }
}
