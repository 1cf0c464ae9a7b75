#include "hosts/jvm/plan.h"

#include "core/fold.h"
#include "core/registry.h"

typedef struct planner {
    kiln_site *site;
    kiln_crossing crossings[KILN_VARIABLES];
} planner;

/* A type's pattern is a null pointer below a variable or a wildcard. */
static const kiln_type *member_pattern(const kiln_type *pattern, size_t index) {
    return pattern != NULL && index < pattern->count ? pattern->members[index].type : NULL;
}

static int variable_of(const kiln_type *pattern) {
    bool is_variable = pattern != NULL && (int)pattern->kind == KILN_PATTERN_VARIABLE;
    return is_variable ? (int)pattern->length - 'A' : -1;
}

static kiln_crossing crossing_of(const planner *planner, const kiln_type *pattern) {
    int variable = variable_of(pattern);
    return variable < 0 ? KILN_CROSS_COPIED : planner->crossings[variable];
}

/* A variable's values must cross after all if some need converting, or are the keys of a map. */
static void weigh_source(planner *planner, const kiln_type *pattern, const kiln_type *given,
                         bool is_constant) {
    if (pattern == NULL || given->kind == KILN_VOID)
        return;
    if (crossing_of(planner, pattern) != KILN_CROSS_COPIED) {
        int variable = variable_of(pattern);
        if (!kiln_same_type(given, planner->site->variables[variable]))
            planner->crossings[variable] = KILN_CROSS_COPIED;
        else if (is_constant)
            planner->crossings[variable] = KILN_CROSS_MOVED_OR_COPIED;
    }
    if (pattern->kind == KILN_MAP && variable_of(kiln_key_type(pattern)) >= 0)
        planner->crossings[variable_of(kiln_key_type(pattern))] = KILN_CROSS_COPIED;
    for (size_t i = 0; i < given->count; i++)
        weigh_source(planner, member_pattern(pattern, i), given->members[i].type, is_constant);
}

static void choose_moves(planner *planner) {
    const kiln_site *site = planner->site;
    if (site->form->moves == NULL || kiln_role_of(site->function) == KILN_AGGREGATE ||
        site->call.result_type != site->declared_result)
        return;
    for (const char *letter = site->form->moves; *letter != '\0'; letter++) {
        if (kiln_is_capital(*letter))
            planner->crossings[*letter - 'A'] = KILN_CROSS_MOVED;
    }
    for (int i = 0; i < site->call.argc; i++) {
        const kiln_binding *binding = &site->bindings[i];
        weigh_source(planner, binding->parameter->pattern, binding->given, binding->is_constant);
    }
}

/* Java looks a key up only where its equality is Kiln's, and the map's keys need no converting. */
static bool can_look_up(const planner *planner, const kiln_type *pattern, const kiln_type *map) {
    kiln_kind key = kiln_key_type(map)->kind;
    int variable = variable_of(kiln_key_type(pattern));
    return planner->site->form->only_looks_up && variable >= 0 &&
           planner->site->variables[variable] != NULL &&
           planner->site->variables[variable]->kind == key &&
           (key == KILN_STRING || key == KILN_INT || key == KILN_BIGINT);
}

static kiln_status write_raw(const planner *planner, const void *bytes, size_t size) {
    return kiln_wire_write_raw(&planner->site->call, &planner->site->output, bytes, size);
}

static kiln_status write_type(const planner *planner, const kiln_type *pattern,
                              const kiln_type *type, bool is_argument) {
    kiln_crossing crossing = crossing_of(planner, pattern);
    int variable = variable_of(pattern);
    if (is_argument && pattern != NULL && pattern->kind == type->kind &&
        (type->kind == KILN_ARRAY ||
         (type->kind == KILN_MAP && can_look_up(planner, pattern, type)))) {
        const kiln_type *content = member_pattern(pattern, type->count - 1);
        if (crossing_of(planner, content) != KILN_CROSS_COPIED) {
            crossing = KILN_CROSS_CONTENTS_MOVED;
            variable = variable_of(content);
        }
    }
    uint8_t head[] = {(uint8_t)crossing, (uint8_t)variable, (uint8_t)type->kind, type->precision,
                      type->scale};
    KILN_TRY(write_raw(planner, head, sizeof head));
    KILN_TRY(write_raw(planner, &type->length, sizeof type->length));
    KILN_TRY(write_raw(planner, &type->count, sizeof type->count));
    for (size_t i = 0; i < type->count; i++) {
        if (type->kind == KILN_STRUCT)
            KILN_TRY(kiln_wire_write(&planner->site->call, &planner->site->output,
                                     kiln_primitive_type(KILN_STRING),
                                     kiln_c_string(type->members[i].name)));
        KILN_TRY(
            write_type(planner, member_pattern(pattern, i), type->members[i].type, is_argument));
    }
    return KILN_OK;
}

kiln_status kiln_write_plan(kiln_site *site, int given) {
    planner planner = {.site = site};
    choose_moves(&planner);

    uint32_t head[] = {(uint32_t)kiln_fold_threshold(site, 0), kiln_folds_once(site),
                       (uint32_t)given};
    KILN_TRY(write_raw(&planner, head, sizeof head));
    for (int i = 0; i < given; i++) {
        const kiln_binding *binding = &site->bindings[i];
        KILN_TRY(write_raw(&planner, &binding->parameter->is_secret, 1));
        KILN_TRY(write_raw(&planner, &binding->varies, 1));
        if (binding->varies)
            KILN_TRY(write_type(&planner, binding->parameter->pattern, binding->given, true));
    }
    return write_type(&planner, site->signature.result, site->call.result_type, false);
}
