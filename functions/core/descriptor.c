#include "core/descriptor.h"

#include "core/expression_tree.h"
#include "core/registry.h"
#include "core/signature.h"

static kiln_status check_name(kiln_call *call, const kiln_function *function, const char *name) {
    if (!kiln_is_small_letter(name[0]) ||
        name[strspn(name, "abcdefghijklmnopqrstuvwxyz0123456789_")] != '\0')
        return kiln_fail(call, "a name is small letters, digits and '_', and starts with a letter");
    const kiln_listing *listing = kiln_find_function(name);
    if (listing == NULL || listing->function != function)
        return kiln_fail(call, "two functions are named %s", name);
    return KILN_OK;
}

static kiln_status check_form(kiln_call *call, const kiln_function *function,
                              const kiln_form *form) {
    kiln_signature signature;
    KILN_TRY(kiln_parse_signature(call, form->signature, &signature));
    const kiln_body bodies[] = {
        [KILN_SCALAR] = form->scalar, [KILN_AGGREGATE] = form->step, [KILN_TABLE] = form->rows};
    for (size_t role = 0; role < sizeof bodies / sizeof *bodies; role++) {
        if ((bodies[role] != NULL) != (role == kiln_role_of(function)))
            return kiln_fail(call, "%s needs one of `scalar`, `rows` and `step`, as each form does",
                             form->signature);
    }
    if (form->rows != NULL && form->prepare == NULL && signature.result->kind != KILN_STRUCT)
        return kiln_fail(call, "%s has `rows`, so its result must be a table", form->signature);
    if (form->moves != NULL && (form->step != NULL || function->behaviour == KILN_STATEFUL))
        return kiln_fail(call, "%s outlives its rows, so it cannot move values", form->signature);
    if (form->step == NULL)
        return KILN_OK;
    if (form->state == NULL || form->merge == NULL)
        return kiln_fail(call, "%s needs a `state` and a `merge`", form->signature);
    const kiln_type *state = NULL;
    return kiln_parse_pattern(call, form->state, &state);
}

static bool has_call_of(const char *expression, const char *name) {
    for (const char *at = expression; *at != '\0'; at++) {
        kiln_value word = kiln_string(at, strnlen(at, strlen(name)));
        if (kiln_is_word(word, name) && at[word.size + strspn(at + word.size, " ")] == '(')
            return true;
    }
    return false;
}

static bool calls(const kiln_example *example, const kiln_function *function) {
    bool found = has_call_of(example->call, function->name);
    for (size_t i = 0; i < KILN_MAX_NAMES && function->aliases[i] != NULL; i++)
        found |= has_call_of(example->call, function->aliases[i]);
    return found;
}

kiln_status kiln_check_descriptor(kiln_call *call, const kiln_function *function) {
    KILN_TRY(check_name(call, function, function->name));
    for (size_t i = 0; i < KILN_MAX_NAMES && function->aliases[i] != NULL; i++)
        KILN_TRY(check_name(call, function, function->aliases[i]));
    if (function->doc == NULL || strchr(function->doc, '.') == NULL)
        return kiln_fail(call, "it needs a `doc` of at least one sentence, with its full stop");
    if (kiln_form_count(function) == 0)
        return kiln_fail(call, "it needs at least one of `forms`");
    for (size_t i = 0; i < kiln_form_count(function); i++)
        KILN_TRY(check_form(call, function, &function->forms[i]));

    if (kiln_example_count(function) == 0)
        return kiln_fail(call, "it needs at least one of `examples`");
    for (size_t i = 0; i < kiln_example_count(function); i++) {
        const kiln_example *example = &function->examples[i];
        if (!calls(example, function))
            return kiln_fail(call, "the example %s does not call it", example->call);
        if ((example->gives == NULL) == (example->fails == NULL))
            return kiln_fail(call, "the example %s needs either `gives` or `fails`", example->call);
    }
    return KILN_OK;
}

/* Writes the printed rows, or the error. */
static kiln_status run(kiln_site *site, const kiln_example *example, bool merges_each_row,
                       kiln_buffer *outcome) {
    kiln_script script;
    kiln_value lines = kiln_null();
    kiln_status status =
        kiln_compile_script(kiln_site_call(site), example->call, example->over, &script);
    script.expression.merges_each_row = merges_each_row;
    if (status != KILN_OK || kiln_run_script(&script, &lines) != KILN_OK) {
        kiln_write_c_string(outcome, kiln_site_error(site));
        return KILN_FAILED;
    }
    for (uint32_t i = 0; i < lines.count; i++) {
        kiln_write_c_string(outcome, i > 0 ? "; " : "");
        kiln_write_string(outcome, kiln_item(lines, i));
    }
    return KILN_OK;
}

static kiln_status check(kiln_call *call, const kiln_example *example, bool merges_each_row) {
    kiln_site *site = kiln_site_new();
    if (site == NULL)
        return kiln_fail(call, "out of memory");
    kiln_buffer written = kiln_new_buffer(call);
    bool failed = run(site, example, merges_each_row, &written) != KILN_OK;
    kiln_site_free(site);

    const char *outcome = kiln_buffer_c_string(&written);
    const char *verb = failed ? "fails with" : "gives";
    if (example->gives != NULL && (failed || strcmp(outcome, example->gives) != 0))
        return kiln_fail(call, "should give %.400s, but %s %.400s", example->gives, verb, outcome);
    if (example->fails != NULL && (!failed || strstr(outcome, example->fails) == NULL))
        return kiln_fail(call, "should fail with %.400s, but %s %.400s", example->fails, verb,
                         outcome);
    return KILN_OK;
}

kiln_status kiln_check_example(kiln_call *call, const kiln_example *example) {
    return check(call, example, false);
}

kiln_status kiln_check_merged_example(kiln_call *call, const kiln_example *example) {
    return check(call, example, true);
}
