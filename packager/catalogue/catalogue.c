#include "packager/catalogue/catalogue.h"

catalogue library_catalogue(void) {
    catalogue functions = {0};
    for (size_t i = 0; i < kiln_registry_size; i++)
        LIST_ADD(&functions, kiln_registry[i]);
    return functions;
}

string_list names_of(const kiln_function *function) {
    string_list names = {0};
    LIST_ADD(&names, function->name);
    for (size_t i = 0; i < KILN_MAX_NAMES && function->aliases[i] != NULL; i++)
        LIST_ADD(&names, function->aliases[i]);
    return names;
}

const char *role_name(const kiln_function *function) {
    static const char *const names[] = {
        [KILN_SCALAR] = "scalar", [KILN_AGGREGATE] = "aggregate", [KILN_TABLE] = "table"};
    return names[kiln_role_of(function)];
}

bool is_chosen_by(const kiln_listing *listing, const char *word) {
    string_list names = names_of(listing->function);
    bool is_chosen = same_text(listing->family, word) || contains(&names, word);
    release(names.items);
    return is_chosen;
}

string_list function_names(const catalogue *functions) {
    string_list all = {0};
    FOR_EACH(listing, functions) {
        string_list names = names_of(listing->function);
        FOR_EACH(name, &names)
            LIST_ADD(&all, *name);
    }
    return all;
}

string_list function_and_family_names(const catalogue *functions) {
    string_list all = function_names(functions);
    FOR_EACH(listing, functions) {
        if (!contains(&all, listing->family))
            LIST_ADD(&all, listing->family);
    }
    return all;
}
