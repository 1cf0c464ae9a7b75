#include "packager/engines/engines.h"

#include "packager/support/embedded.h"

/* In the order of their bits. */
static const char *const names[] = {"hive2", "hive3", "hive4", "spark3", "spark4", "pig"};

string_list engine_names(engine_set engines) {
    string_list found = {0};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        if ((engines & (1U << i)) != 0)
            LIST_ADD(&found, names[i]);
    }
    return found;
}

engine_set engine_named(const char *name) {
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        if (same_text(names[i], name))
            return 1U << i;
    }
    return 0;
}

engine_set read_engines(const node *value) {
    engine_set engines = 0;
    node_list items = node_items(value);
    FOR_EACH(item, &items)
        engines |= engine_named(node_text(item));
    return engines;
}

/* A list starts with a comment, so each of its names follows a line break. */
static bool is_listed(const char *list, const char *name) {
    const file *found = find_file(resource_files(), formatted("packager/engines/%s.txt", list));
    if (found == NULL)
        fail("this build lacks the list of names for %s", list);
    return strstr(text_of(found->content), formatted("\n%s\n", name)) != NULL;
}

engine_set engines_with_built_in(const char *name) {
    engine_set engines = 0;
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        if (is_listed(names[i], name))
            engines |= 1U << i;
    }
    return engines;
}

bool is_reserved_word(const char *name) {
    return is_listed("reserved", name);
}
