#include "core/signature.h"
#include "tests/unit/harness/harness.h"

static bool calls(const kiln_example *example, const kiln_function *function) {
    bool found = strstr(example->call, test_format("%s(", function->name)) != NULL;
    for (size_t i = 0; i < KILN_MAX_NAMES && function->aliases[i] != NULL; i++)
        found |= strstr(example->call, test_format("%s(", function->aliases[i])) != NULL;
    return found;
}

static void check_examples(const kiln_function *function) {
    cr_expect(kiln_example_count(function) > 0, "%s has no example", function->name);
    for (size_t i = 0; i < kiln_example_count(function); i++) {
        const kiln_example *example = &function->examples[i];
        cr_expect(calls(example, function), "%s does not call %s", example->call, function->name);
        cr_assert((example->gives == NULL) != (example->fails == NULL),
                  "%s needs either `gives` or `fails`", example->call);
        if (example->gives != NULL)
            expect_gives_over(example->call, example->over, example->gives);
        else
            expect_fails_over(example->call, example->over, example->fails);
    }
}

static void check_notation(const kiln_form *form, const char *place) {
    kiln_site *site = test_site();
    kiln_call *call = kiln_site_call(site);
    kiln_signature signature;
    const kiln_type *state = NULL;
    bool parses = kiln_parse_signature(call, form->signature, &signature) == KILN_OK &&
                  (form->state == NULL || kiln_parse_pattern(call, form->state, &state) == KILN_OK);
    cr_expect(parses, "%s: %s", place, kiln_site_error(site));
}

static void check_form(const kiln_function *function, const kiln_form *form) {
    const char *place = test_format("%s%s", function->name, form->signature);
    check_notation(form, place);
    const kiln_body bodies[] = {
        [KILN_SCALAR] = form->scalar, [KILN_AGGREGATE] = form->step, [KILN_TABLE] = form->rows};
    for (size_t role = 0; role < COUNT_OF(bodies); role++)
        cr_expect((bodies[role] != NULL) == (role == kiln_role_of(function)),
                  "%s needs one body, of the same sort as the first form's", place);
    cr_expect(form->step == NULL || (form->state != NULL && form->merge != NULL),
              "%s needs a `state` and a `merge`", place);
    cr_expect(form->moves == NULL || (form->step == NULL && function->behaviour != KILN_STATEFUL),
              "%s outlives its rows, so it cannot move values", place);
}

static void check_name(const kiln_function *function, const char *name) {
    const kiln_listing *listing = kiln_find_function(name);
    cr_expect(listing != NULL && listing->function == function, "two functions are named %s", name);
}

void check_descriptor(const kiln_function *function) {
    check_name(function, function->name);
    for (size_t i = 0; i < KILN_MAX_NAMES && function->aliases[i] != NULL; i++)
        check_name(function, function->aliases[i]);
    cr_expect(function->doc != NULL && strchr(function->doc, '.') != NULL,
              "%s needs a doc of at least one sentence", function->name);
    cr_assert(kiln_form_count(function) > 0, "%s has no form", function->name);
    for (size_t i = 0; i < kiln_form_count(function); i++)
        check_form(function, &function->forms[i]);
    check_examples(function);
}
