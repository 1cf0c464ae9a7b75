#include "packager/bundle/manifest.h"

#include "core/plugin.h"
#include "packager/bundle/names.h"
#include "packager/support/document.h"
#include "packager/support/files.h"

static void read_format(manifest *out, const node *value) {
    (void)out;
    if (!same_text(node_text(value), "1"))
        fail_at(value->where, "this kiln reads manifests of format 1, not %s; use a newer kiln",
                quoted(value->text));
}

static void read_name(manifest *out, const node *value) {
    out->name = checked_bundle_name(value->where, node_text(value));
}

static void read_version(manifest *out, const node *value) {
    out->version = checked_version(value->where, node_text(value));
}

/* `a, b` without its brackets is one value to YAML, and two to its author. */
static mention_list read_mentions(const node *value) {
    mention_list mentions = {0};
    node_list items = node_items(value);
    FOR_EACH(item, &items) {
        string_list names = split(in_small_letters(node_text(item)), ", \n");
        FOR_EACH(name, &names)
            LIST_ADD(&mentions, (mention){*name, item->where});
    }
    return mentions;
}

static void read_functions(manifest *out, const node *value) {
    out->functions = read_mentions(value);
    if (out->functions.count == 0)
        fail_at(value->where, "'functions' is empty; name some, or leave it out to get all");
}

static void read_exclude(manifest *out, const node *value) {
    out->exclude = read_mentions(value);
}

static void read_prefix(manifest *out, const node *value) {
    if (value->kind == NODE_EMPTY || *node_text(value) == '\0')
        return;
    const char *prefix = checked_identifier(value->where, "the prefix", value->text);
    out->prefix = (mention){prefix, value->where};
}

static void read_rename(manifest *out, const node *value) {
    node_list members = node_members(value);
    FOR_EACH(member, &members) {
        const char *to = checked_identifier(member->where, "the new name", node_text(member));
        LIST_ADD(&out->renamings, (renaming){{member->key, member->where}, to});
    }
}

static void read_brickhouse_classes(manifest *out, const node *value) {
    out->brickhouse_classes = node_boolean(value);
}

const char *path_beside(const char *manifest_path, const char *path) {
    int folder_size = *path == '/' ? 0 : (int)(basename(manifest_path) - manifest_path);
    return formatted("%.*s%s", folder_size, manifest_path, path);
}

static const char *read_path(const node *value) {
    return path_beside(value->where.file, node_text(value));
}

static java_function read_java_function(const node *value) {
    const char *name = checked_identifier(value->where, "the function name", value->key);
    return (java_function){{name, value->where},
                           checked_class_name(value->where, node_text(value))};
}

/* A jar with no functions, such as a SerDe's, may be just its path. */
static team_jar read_jar(const node *value) {
    if (value->kind != NODE_MAP)
        return (team_jar){.path = read_path(value), .where = value->where};
    team_jar jar = {.where = value->where};
    FOR_EACH(member, &value->children) {
        if (same_text(member->key, "path"))
            continue;
        if (!same_text(member->key, "functions"))
            fail_at(member->where, "unknown key %s; a jar has path and functions",
                    quoted(member->key));
        node_list functions = node_members(member);
        FOR_EACH(function, &functions)
            LIST_ADD(&jar.functions, read_java_function(function));
    }
    jar.path = read_path(required_member(value, "path"));
    return jar;
}

static void read_jars(manifest *out, const node *value) {
    node_list items = node_items(value);
    FOR_EACH(item, &items)
        LIST_ADD(&out->jars, read_jar(item));
}

static const struct {
    const char *key;
    void (*read)(manifest *out, const node *value);
} settings[] = {
    {"name", read_name},
    {"version", read_version},
    {"functions", read_functions},
    {"exclude", read_exclude},
    {"prefix", read_prefix},
    {"rename", read_rename},
    {"brickhouse_classes", read_brickhouse_classes},
    {"jars", read_jars},
    {"format", read_format},
    {"sources", read_sources},
    {"libraries", read_libraries},
    {"compilers", read_compilers},
    {"platforms", read_platforms},
    {"oldest_glibc", read_oldest_glibc},
};

static void read_setting(manifest *out, const node *value) {
    string_list keys = {0};
    for (size_t i = 0; i < COUNT_OF(settings); i++) {
        if (same_text(settings[i].key, value->key)) {
            settings[i].read(out, value);
            return;
        }
        LIST_ADD(&keys, settings[i].key);
    }
    const char *hint = suggestion(value->key, &keys);
    fail_at(value->where, "unknown key %s%s", quoted(value->key),
            *hint != '\0' ? hint : formatted("; the keys are %s", join(&keys, ", ")));
}

manifest read_manifest(const char *path) {
    const node *root = parse_document(path, read_file(path, MAX_DOCUMENT_BYTES));
    manifest result = {.where = root->where, .prefix = {"", root->where}};
    /* First, because a later format may have keys that this one lacks. */
    const node *format = find_member(root, "format");
    if (format != NULL)
        read_format(&result, format);

    FOR_EACH(member, &root->children)
        read_setting(&result, member);
    required_member(root, "name");
    required_member(root, "version");
    if (result.functions.count == 0)
        LIST_ADD(&result.functions, (mention){"all", root->where});
    if (result.plugin.sources.count > 0)
        LIST_ADD(&result.functions, (mention){KILN_PLUGIN_FAMILY, root->where});
    return result;
}
