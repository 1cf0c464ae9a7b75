#include "packager/bundle/names.h"

#include "kiln.h"
#include "packager/support/files.h"

enum { MAX_NAME = 64, MAX_IDENTIFIER = 128, MAX_PATH = 1000 };

static void check_size(place where, const char *what, const char *text, size_t max_size) {
    if (strlen(text) > max_size)
        fail_at(where, "%s %s is longer than %zu characters", what, quoted(text), max_size);
}

/* Hive takes `--` for a comment even in the middle of a path. */
static void check_path_part(place where, const char *what, const char *text, const char *marks) {
    check_size(where, what, text, MAX_NAME);
    for (const char *c = text; *c != '\0'; c++) {
        if (kiln_is_letter(*c) || kiln_is_digit(*c))
            continue;
        if (strchr(marks, *c) == NULL || c == text || c[1] == '\0' || strchr(".-", c[1]) != NULL)
            fail_at(where, "%s %s must be ASCII letters and digits, with one of %s between them",
                    what, quoted(text), quoted(marks));
    }
}

const char *checked_bundle_name(place where, const char *name) {
    if (!kiln_is_letter(name[0]))
        fail_at(where, "the name %s must start with an ASCII letter", quoted(name));
    check_path_part(where, "the name", name, "_-");
    return name;
}

const char *checked_version(place where, const char *version) {
    if (*version == '\0')
        fail_at(where, "the version is empty");
    check_path_part(where, "the version", version, "._-");
    return version;
}

const char *checked_jar_name(place where, const char *name) {
    const char *extension = strrchr(name, '.');
    if (extension == NULL || !same_text(extension, ".jar"))
        fail_at(where, "the name of the jar %s must end in .jar", quoted(name));
    check_path_part(where, "the name of the jar", name, "._-");
    return name;
}

const char *checked_class_name(place where, const char *name) {
    check_size(where, "the class", name, MAX_PATH);
    if (!kiln_is_letter(name[0]) || !is_made_of(name, LETTERS DIGITS "_$."))
        fail_at(where, "%s is not the name of a Java class", quoted(name));
    return name;
}

const char *checked_identifier(place where, const char *what, const char *name) {
    check_size(where, what, name, MAX_IDENTIFIER);
    if (!kiln_is_letter(name[0]) || !is_made_of(name, LETTERS DIGITS "_"))
        fail_at(where,
                "%s %s must start with a letter, and have only ASCII letters, digits and '_'", what,
                quoted(name));
    return in_small_letters(name);
}

const char *checked_bundle_path(place where, const char *path) {
    check_size(where, "the path", path, MAX_PATH);
    if (!stays_inside(path))
        fail_at(where, "the path %s leads outside the bundle", quoted(path));
    if (!is_made_of(path, LETTERS DIGITS "._-/"))
        fail_at(where, "the path %s may have only letters, digits and '._-/'", quoted(path));
    return path;
}
