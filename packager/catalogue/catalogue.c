#include "packager/catalogue/catalogue.h"

#include <stdlib.h>

bool is_replaced(const kiln_function *function) {
    kiln_listings own = kiln_own_functions();
    FOR_EACH(listing, &own) {
        string_list names = names_of(listing->function);
        FOR_EACH(name, &names) {
            if (is_chosen_by(&(kiln_listing){function, ""}, *name))
                return true;
        }
    }
    return false;
}

static int compare_names(const void *a, const void *b) {
    const kiln_listing *first = a;
    const kiln_listing *second = b;
    return strcmp(first->function->name, second->function->name);
}

catalogue library_catalogue(void) {
    catalogue functions = {0};
    for (size_t i = 0; i < kiln_registry_size; i++) {
        if (!is_replaced(kiln_registry[i].function))
            LIST_ADD(&functions, kiln_registry[i]);
    }
    kiln_listings own = kiln_own_functions();
    FOR_EACH(listing, &own)
        LIST_ADD(&functions, *listing);
    if (functions.count > 0)
        qsort(functions.items, functions.count, sizeof *functions.items, compare_names);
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
