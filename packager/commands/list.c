#include "packager/catalogue/page.h"
#include "packager/commands/command.h"
#include "packager/plugin/plugin.h"
#include "packager/support/encodings.h"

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

static void print_table(const catalogue *shown) {
    int name_width = 0;
    int family_width = 0;
    FOR_EACH(listing, shown) {
        name_width = wider(name_width, listing->function->name);
        family_width = wider(family_width, listing->family);
    }
    FOR_EACH(listing, shown)
        printf("%-*s  %-*s  %-9s  %s\n", name_width, listing->function->name, family_width,
               listing->family, role_name(listing->function), summary_of(listing->function));
}

static const char *json_array(const string_list *texts, size_t first) {
    string_list items = {0};
    for (size_t i = first; i < texts->count; i++)
        LIST_ADD(&items, json_quoted(texts->items[i]));
    return formatted("[%s]", join(&items, ", "));
}

static const char *json_object(const kiln_listing *listing) {
    const kiln_function *function = listing->function;
    string_list names = names_of(function);
    string_list signatures = split(signature_lines(function, function->name, ""), "\n");
    return formatted("{\"name\": %s, \"aliases\": %s, \"family\": %s, \"kind\": %s, "
                     "\"signatures\": %s, \"summary\": %s}",
                     json_quoted(function->name), json_array(&names, 1),
                     json_quoted(listing->family), json_quoted(role_name(function)),
                     json_array(&signatures, 0), json_quoted(summary_of(function)));
}

static void print_json(const catalogue *shown) {
    string_list objects = {0};
    FOR_EACH(listing, shown)
        LIST_ADD(&objects, json_object(listing));
    printf("[\n  %s\n]\n", join(&objects, ",\n  "));
}

static string_list choices(void) {
    catalogue available = library_catalogue();
    return function_and_family_names(&available);
}

static void run(const invocation *given) {
    load_own_functions_from(option_value(given, "file", NULL));
    string_list known = choices();
    FOR_EACH(word, &given->operands) {
        if (!contains(&known, in_small_letters(*word)))
            fail("no function or family is named %s%s", quoted(*word), suggestion(*word, &known));
    }

    catalogue available = library_catalogue();
    catalogue shown = {0};
    FOR_EACH(listing, &available) {
        if (is_wanted(listing, &given->operands))
            LIST_ADD(&shown, *listing);
    }
    if (option_values(given, "json")->count > 0)
        print_json(&shown);
    else
        print_table(&shown);
}

const command list_command = {
    .name = "list",
    .operands = "[FAMILY]...",
    .summary = "List the functions, each with its family, kind and summary",
    .options = {{"json", .help = "print a JSON array, with aliases and signatures too"},
                OWN_FUNCTIONS_OPTION},
    .examples = {"kiln list", "kiln list json array", "kiln list --json"},
    .choices = choices,
    .run = run,
};
