#include "packager/bundle/scripts.h"
#include "packager/jar/jar.h"

static const char *in_capitals(const char *name) {
    char *copy = copy_text(name, strlen(name));
    for (char *letter = copy; *letter != '\0'; letter++)
        *letter = kiln_to_capital(*letter);
    return copy;
}

/* Pig tells names apart by case. Its own are in capitals, and Kiln's are written small. */
buffer define_statements(const registration_list *registrations) {
    buffer out = {0};
    FOR_EACH(entry, registrations) {
        /* A team's Java function is written for Hive, and has no class for Pig. */
        if ((entry->engines & PIG) == 0 || same_text(entry->kind, "java"))
            continue;
        const char *class_name = pig_class_name(entry->class_name);
        append_format(&out, "DEFINE %s %s(); DEFINE %s %s();\n", entry->name, class_name,
                      in_capitals(entry->name), class_name);
    }
    return out;
}
