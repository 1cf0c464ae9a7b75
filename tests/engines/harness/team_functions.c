/* A team's own functions. Each team compiles this with a TEAM of its own: see Team.java. */
#include "kiln.h"

#include <stdlib.h>

#ifndef TEAM
#define TEAM "nobody"
#endif

/* Not static, so that every team's library has a symbol of this name. */
const char *team_name(void) {
    return TEAM;
}

static void release(void *memory) {
    free(memory);
}

/* Leaves Kiln a pointer to this library's code, to call as the site is freed. */
static kiln_status prepare(kiln_call *call, const kiln_value *arg) {
    (void)arg;
    return kiln_defer(call, release, malloc(1));
}

static kiln_status sign(kiln_call *call, const kiln_value *arg) {
    kiln_buffer out = kiln_new_buffer(call);
    kiln_write_string(&out, arg[0]);
    kiln_write_c_string(&out, team_name());
    return kiln_return(call, kiln_buffer_string(&out));
}

const kiln_function kiln_fn_signed = {
    .name = "signed_by",
    .doc = "Appends the team's name.",
    .forms = {{"(s string) -> string", .scalar = sign, .prepare = prepare}},
    .examples = {{"signed_by('by ')", .gives = "'by " TEAM "'"}},
};

static kiln_status add_team(kiln_call *call, const kiln_value *arg) {
    (void)arg;
    return kiln_add(call, &call->group.list, kiln_c_string(team_name()));
}

const kiln_function kiln_fn_teams = {
    .name = "teams",
    .doc = "The teams whose code saw a group's rows.",
    .forms = {{"(s string) -> array<string>", .state = "array<string>", .step = add_team,
               .merge = kiln_gather_distinct}},
    .examples = {{"teams(s)", .over = "'a', 'b'", .gives = "['" TEAM "']"}},
};

static kiln_status emit_team(kiln_call *call, const kiln_value *arg) {
    (void)arg;
    return kiln_emit(call, (kiln_value[]){kiln_c_string(team_name())});
}

const kiln_function kiln_fn_team_row = {
    .name = "team_row",
    .doc = "A row with the team's name.",
    .forms = {{"(s string) -> table(team string)", .rows = emit_team}},
    .examples = {{"team_row('')", .gives = "'" TEAM "'"}},
};

#ifdef LATER_VERSION
const kiln_function kiln_fn_added = {
    .name = "added",
    .doc = "Only a later version has it.",
    .forms = {{"(s string) -> string", .scalar = sign}},
    .examples = {{"added('')", .gives = "'" TEAM "'"}},
};
#endif
