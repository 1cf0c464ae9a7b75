/* bundle.yaml. Readers skip keys and engines that they do not know, so adding one is no new format.
 */
#include "packager/bundle/bundle.h"
#include "packager/bundle/names.h"
#include "packager/support/document.h"

#define INDEX_FORMAT "1"

/* Every value has been checked to hold no quote. */
static const char *flow_list(string_list items) {
    return items.count == 0 ? "[]" : formatted("['%s']", join(&items, "', '"));
}

static void append_plugin(buffer *out, const plugin_reach *plugin) {
    string_list libraries = {0};
    FOR_EACH(name, &plugin->libraries)
        LIST_ADD(&libraries, replace_all(*name, "'", "''"));
    append_format(out, "own_functions: {platforms: %s, oldest_glibc: '%s', libraries: %s}\n",
                  flow_list(plugin->platforms), plugin->oldest_glibc, flow_list(libraries));
}

buffer make_index(const bundle *packed) {
    buffer out = {0};
    append(&out, "format: " INDEX_FORMAT "\n");
    append_format(&out, "name: '%s'\n", packed->name);
    append_format(&out, "version: '%s'\n", packed->version);
    append(&out, "kiln_version: '" PACKAGE_VERSION "'\n");
    append_format(&out, "jar: '%s'\n", packed->jar);
    append_format(&out, "jars: %s\n", flow_list(packed->team_jars));
    append_format(&out, "engines: %s\n", flow_list(engine_names(EVERY_ENGINE)));
    append_format(&out, "platforms: %s\n", flow_list(packed->platforms));
    append_format(&out, "oldest_glibc: '%s'\n", packed->oldest_glibc);
    append_format(&out, "components:%s\n", packed->components.count == 0 ? " []" : "");
    FOR_EACH(part, &packed->components)
        append_format(&out, "  - {package: '%s', version: '%s'}\n", part->name, part->version);
    if (packed->plugin.platforms.count > 0)
        append_plugin(&out, &packed->plugin);
    append(&out, "functions:\n");
    FOR_EACH(entry, &packed->registrations) {
        append_format(&out, "  - {name: '%s', function: '%s', kind: %s, class: '%s'", entry->name,
                      entry->function, entry->kind, entry->class_name);
        if (entry->engines != EVERY_ENGINE)
            append_format(&out, ", engines: %s", flow_list(engine_names(entry->engines)));
        append(&out, "}\n");
    }
    return out;
}

static const char *read_checked(const node *map, const char *key,
                                const char *(*check)(place where, const char *text)) {
    const node *value = required_member(map, key);
    return check(value->where, node_text(value));
}

static const char *checked_word(place where, const char *text) {
    return checked_identifier(where, "the word", text);
}

static registration read_registration(const node *entry, engine_set bundle_engines) {
    const node *engines = find_member(entry, "engines");
    return (registration){
        .name = read_checked(entry, "name", checked_word),
        .function = read_checked(entry, "function", checked_word),
        .kind = read_checked(entry, "kind", checked_word),
        .class_name = read_checked(entry, "class", checked_class_name),
        .engines = engines == NULL ? bundle_engines : read_engines(engines),
    };
}

bundle parse_index(const char *name, buffer content) {
    const node *root = parse_document(name, content);
    const node *format = required_member(root, "format");
    if (!same_text(node_text(format), INDEX_FORMAT))
        fail_at(format->where, "this kiln reads bundles of format %s, not %s; use a newer kiln",
                INDEX_FORMAT, quoted(format->text));

    bundle packed = {
        .name = read_checked(root, "name", checked_bundle_name),
        .version = read_checked(root, "version", checked_version),
        .jar = read_checked(root, "jar", checked_bundle_path),
        .oldest_glibc = read_checked(root, "oldest_glibc", checked_version),
    };
    const node *listed_jars = find_member(root, "jars");
    node_list jars = listed_jars == NULL ? (node_list){0} : node_items(listed_jars);
    FOR_EACH(jar, &jars)
        LIST_ADD(&packed.team_jars, checked_bundle_path(jar->where, node_text(jar)));

    node_list platforms = node_items(required_member(root, "platforms"));
    FOR_EACH(platform, &platforms)
        LIST_ADD(&packed.platforms, checked_bundle_name(platform->where, node_text(platform)));

    engine_set engines = read_engines(required_member(root, "engines"));
    node_list entries = node_items(required_member(root, "functions"));
    FOR_EACH(entry, &entries)
        LIST_ADD(&packed.registrations, read_registration(entry, engines));
    return packed;
}
