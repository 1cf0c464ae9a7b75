#include "packager/bundle/bundle.h"

#include <stdlib.h>

const registration *find_registration(const registration_list *registrations, const char *name) {
    if (registrations->count == 0)
        return NULL;
    return bsearch(&name, registrations->items, registrations->count, sizeof(registration),
                   compare_strings);
}

bool is_free_on(const registration *entry, engine_set engines) {
    return (entry->engines & engines) == engines;
}
