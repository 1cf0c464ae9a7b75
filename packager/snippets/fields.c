/* No value here needs quoting: bundle/names.c and script_url have refused all that would. */
#include "packager/bundle/scripts.h"
#include "packager/snippets/template.h"

static const char *name(const deployment *target) {
    return target->packed->name;
}

static const char *version(const deployment *target) {
    return target->packed->version;
}

static const char *database(const deployment *target) {
    bool needs_quotes = is_reserved_word(target->database);
    return needs_quotes ? formatted("`%s`", target->database) : target->database;
}

static const char *url_of(const deployment *target, const char *path) {
    return script_url(location_below(target->folder, path));
}

static const char *add_jars(const deployment *target) {
    buffer out = {0};
    string_list jars = all_jars(target->packed);
    FOR_EACH(jar, &jars)
        append_format(&out, "ADD JAR %s;\n", url_of(target, *jar));
    return text_of(out);
}

static const char *create_functions(const deployment *target) {
    return text_of(create_statements(&target->registrations, target->engines));
}

static const char *jar_url(const deployment *target) {
    return url_of(target, target->packed->jar);
}

static const char *define_functions(const deployment *target) {
    return text_of(define_statements(&target->registrations));
}

static void append_drop(buffer *out, const deployment *target, const registration *entry) {
    append_format(out, "DROP FUNCTION IF EXISTS %s.%s;\n", database(target), entry->name);
}

static const char *drop_retired_functions(const deployment *target) {
    buffer out = {0};
    FOR_EACH(entry, &target->retired)
        append_drop(&out, target, entry);
    return text_of(out);
}

static const char *create_permanent_functions(const deployment *target) {
    string_list resources = all_jars(target->packed);
    FOR_EACH(jar, &resources)
        *jar = formatted("JAR '%s'", url_of(target, *jar));
    buffer out = {0};
    FOR_EACH(entry, &target->registrations) {
        append_drop(&out, target, entry);
        append_format(&out, "CREATE FUNCTION %s.%s AS '%s' USING %s;\n", database(target),
                      entry->name, entry->class_name, join(&resources, ", "));
    }
    return text_of(out);
}

static bool is_local(const deployment *target) {
    return same_text(target->folder.scheme, "file");
}

static const char *copy_command(const deployment *target) {
    if (is_local(target))
        return "cp";
    const node *commands = required_member(target->platform->header, "copy");
    const node *command = find_member(commands, target->folder.scheme);
    if (command == NULL)
        command = find_member(commands, "other");
    if (command == NULL)
        fail("a script for %s cannot read %s:// URLs; upload the bundle to %s://",
             target->platform->name, target->folder.scheme, commands->children.items[0].key);
    return node_text(command);
}

static const char *downloads(const deployment *target) {
    string_list lines = all_jars(target->packed);
    FOR_EACH(jar, &lines) {
        const char *source = url_of(target, *jar) + (is_local(target) ? strlen("file://") : 0);
        const char *sha256 = sha256_of(find_file(&target->packed->files, *jar)->content);
        *jar = formatted("download '%s' \\\n        %s", source, sha256);
    }
    return join(&lines, "\n    ");
}

static const struct {
    const char *name;
    const char *(*value)(const deployment *target);
} fields[] = {
    {"name", name},
    {"version", version},
    {"database", database},
    {"add_jars", add_jars},
    {"create_functions", create_functions},
    {"jar_url", jar_url},
    {"define_functions", define_functions},
    {"drop_retired_functions", drop_retired_functions},
    {"create_permanent_functions", create_permanent_functions},
    {"copy", copy_command},
    {"downloads", downloads},
};

const char *field_value(const char *field, const deployment *target) {
    for (size_t i = 0; i < COUNT_OF(fields); i++) {
        if (same_text(fields[i].name, field))
            return fields[i].value(target);
    }
    fail("the template for %s has the unknown field {{%s}}", target->platform->name, field);
}
