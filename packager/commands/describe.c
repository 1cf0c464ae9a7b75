#include "packager/catalogue/page.h"
#include "packager/commands/command.h"
#include "packager/engines/engines.h"
#include "packager/plugin/plugin.h"

#include <stdio.h>

/* Also by the name that scripts give it beside a built-in. */
static const kiln_listing *find_listing(const catalogue *available, const char *typed) {
    const char *wanted = in_small_letters(typed);
    FOR_EACH(listing, available) {
        string_list names = names_of(listing->function);
        FOR_EACH(name, &names) {
            if (same_text(wanted, *name) || same_text(wanted, formatted(SAFE_PREFIX "%s", *name)))
                return listing;
        }
    }
    string_list known = function_names(available);
    fail("no function is named %s%s", quoted(typed), suggestion(typed, &known));
}

static void run(const invocation *given) {
    load_own_functions_from(option_value(given, "file", NULL));
    catalogue available = library_catalogue();
    const kiln_listing *listing = find_listing(&available, given->operands.items[0]);
    const kiln_function *function = listing->function;
    printf("%s\n%s\n\n", signature_lines(function, function->name, ""), function->doc);
    printf("Examples:\n%s\n", example_lines(function, function->name, "  "));
    printf("Kind: %s\nFamily: %s\n", role_name(function), listing->family);

    string_list names = names_of(function);
    FOR_EACH(name, &names) {
        if (name != names.items)
            printf("Also named: %s\n", *name);
        string_list engines = engine_names(engines_with_built_in(*name));
        if (engines.count > 0)
            printf("Call it " SAFE_PREFIX "%s on %s, where %s is a built-in.\n", *name,
                   join(&engines, ", "), *name);
    }
    for (size_t i = 0; i < KILN_MAX_NAMES && function->brickhouse[i] != NULL; i++)
        printf("Replaces: %s\n", function->brickhouse[i]);
}

static string_list choices(void) {
    catalogue available = library_catalogue();
    return function_names(&available);
}

const command describe_command = {
    .name = "describe",
    .operands = "NAME",
    .summary = "Show a function's signatures, description and examples",
    .options = {OWN_FUNCTIONS_OPTION},
    .examples = {"kiln describe to_upper"},
    .choices = choices,
    .run = run,
};
