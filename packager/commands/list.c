#include "packager/catalogue/page.h"
#include "packager/commands/command.h"

#include <stdio.h>

static bool is_wanted(const kiln_listing *listing, const string_list *words) {
    FOR_EACH(word, words) {
        if (is_chosen_by(listing, in_small_letters(*word)))
            return true;
    }
    return words->count == 0;
}

static int wider(int width, const char *text) {
    return (int)strlen(text) > width ? (int)strlen(text) : width;
}

static void run(const invocation *given) {
    catalogue available = library_catalogue();
    string_list known = function_and_family_names(&available);
    FOR_EACH(word, &given->operands) {
        if (!contains(&known, in_small_letters(*word)))
            fail("no function or family is named %s%s", quoted(*word), suggestion(*word, &known));
    }

    catalogue shown = {0};
    int name_width = 0;
    int family_width = 0;
    FOR_EACH(listing, &available) {
        if (!is_wanted(listing, &given->operands))
            continue;
        LIST_ADD(&shown, *listing);
        name_width = wider(name_width, listing->function->name);
        family_width = wider(family_width, listing->family);
    }
    FOR_EACH(listing, &shown)
        printf("%-*s  %-*s  %-9s  %s\n", name_width, listing->function->name, family_width,
               listing->family, role_name(listing->function), summary_of(listing->function));
}

const command list_command = {
    .name = "list",
    .operands = "[FAMILY]...",
    .summary = "List the functions, each with its family, kind and summary",
    .examples = {"kiln list", "kiln list json array"},
    .run = run,
};
