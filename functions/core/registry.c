#include "core/registry.h"

static bool answers_to(const kiln_function *function, kiln_value name) {
    for (size_t i = 0; i < KILN_MAX_NAMES && function->aliases[i] != NULL; i++) {
        if (kiln_is_word(name, function->aliases[i]))
            return true;
    }
    return kiln_is_word(name, function->name);
}

const kiln_listing *kiln_find_function(const char *name) {
    kiln_value wanted = kiln_c_string(name);
    for (size_t i = 0; i < kiln_registry_size; i++) {
        if (answers_to(kiln_registry[i].function, wanted))
            return &kiln_registry[i];
    }
    return NULL;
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
