#include "core/registry.h"

/* Other threads may be binding the library's functions while a plug-in loads. */
static const kiln_listings *_Atomic own_functions;

kiln_listings kiln_own_functions(void) {
    const kiln_listings *functions = own_functions;
    return functions != NULL ? *functions : (kiln_listings){0};
}

void kiln_set_own_functions(const kiln_listings *functions) {
    own_functions = functions;
}

static bool answers_to(const kiln_function *function, kiln_value name) {
    for (size_t i = 0; i < KILN_MAX_NAMES && function->aliases[i] != NULL; i++) {
        if (kiln_is_word(name, function->aliases[i]))
            return true;
    }
    return kiln_is_word(name, function->name);
}

static const kiln_listing *find_among(kiln_listings functions, const char *name) {
    kiln_value wanted = kiln_c_string(name);
    for (size_t i = 0; i < functions.count; i++) {
        if (answers_to(functions.items[i].function, wanted))
            return &functions.items[i];
    }
    return NULL;
}

const kiln_listing *kiln_find_function(const char *name) {
    const kiln_listing *own = find_among(kiln_own_functions(), name);
    return own != NULL ? own : find_among((kiln_listings){kiln_registry, kiln_registry_size}, name);
}

kiln_role kiln_role_of(const kiln_function *function) {
    if (function->forms[0].step != NULL)
        return KILN_AGGREGATE;
    return function->forms[0].rows != NULL ? KILN_TABLE : KILN_SCALAR;
}

bool kiln_is_deterministic(const kiln_function *function) {
    return function->behaviour < KILN_VOLATILE;
}

size_t kiln_form_count(const kiln_function *function) {
    size_t count = 0;
    while (count < KILN_MAX_FORMS && function->forms[count].signature != NULL)
        count++;
    return count;
}

size_t kiln_example_count(const kiln_function *function) {
    size_t count = 0;
    while (count < KILN_MAX_EXAMPLES && function->examples[count].call != NULL)
        count++;
    return count;
}
