#include "packager/bundle/manifest.h"
#include "packager/bundle/names.h"
#include "packager/commands/command.h"
#include "packager/engines/engines.h"
#include "packager/plugin/listing.h"
#include "packager/support/embedded.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>

static const char *filled_template(const char *template_name, const char *name) {
    const char *path = formatted("packager/plugin/templates/%s.in", template_name);
    return replace_all(text_of(find_file(resource_files(), path)->content), "NAME", name);
}

static buffer bytes_of(const char *text) {
    buffer out = {0};
    append(&out, text);
    return out;
}

static const char *chosen_template(const invocation *given) {
    bool is_aggregate = option_values(given, "aggregate")->count > 0;
    bool is_table = option_values(given, "table")->count > 0;
    if (is_aggregate && is_table)
        fail_usage("--aggregate and --table exclude each other");
    return is_aggregate ? "aggregate.c" : is_table ? "table.c" : "scalar.c";
}

static bool is_listed(const char *path, buffer manifest_text, const char *source) {
    const node *sources = find_member(parse_document(path, manifest_text), "sources");
    node_list items = sources == NULL ? (node_list){0} : node_items(sources);
    FOR_EACH(item, &items) {
        if (same_text(node_text(item), source) || same_text(item->text, formatted("./%s", source)))
            return true;
    }
    return false;
}

static buffer manifest_listing(const char *path, const char *name, const char *source) {
    if (!path_exists(path)) {
        const char *text =
            filled_template("kiln.yaml", checked_bundle_name((place){path, 0}, name));
        return bytes_of(replace_all(text, "SOURCE", source));
    }
    buffer text = read_file(path, MAX_DOCUMENT_BYTES);
    return is_listed(path, text, source) ? text : with_source_listed(path, text, source);
}

/* All at once, keeping its permissions and any link that leads to it. */
static void replace_file(const char *path, buffer content) {
    char *target = realpath(path, allocate(PATH_MAX));
    struct stat status;
    if (target == NULL || stat(target, &status) != 0)
        fail_system("cannot look at %s", path);
    const char *folder = copy_text(target, (size_t)(basename(target) - target));
    const char *staged = formatted("%s/manifest", open_staging(folder));
    write_file(staged, content);
    if (chmod(staged, status.st_mode & ALLPERMS) != 0 || rename(staged, target) != 0)
        fail_system("cannot write %s", path);
    close_staging();
}

static void run(const invocation *given) {
    const char *template_name = chosen_template(given);
    const char *manifest_path = option_value(given, "file", "kiln.yaml");
    const char *name = checked_identifier((place){"NAME", 0}, "the name", given->operands.items[0]);
    if (is_reserved_word(name))
        fail("%s is a reserved word in Hive or Spark; choose another name", quoted(name));
    const char *source = formatted("%s.c", name);
    const char *source_path = path_beside(manifest_path, source);
    if (path_exists(source_path))
        fail("%s already exists", source_path);

    buffer manifest_text = manifest_listing(manifest_path, name, source);
    make_parent_folders(source_path);
    write_file(source_path, bytes_of(filled_template(template_name, name)));
    if (path_exists(manifest_path))
        replace_file(manifest_path, manifest_text);
    else
        write_file(manifest_path, manifest_text);
    note("Wrote %s, and listed it in %s. Edit it, then run 'kiln pack'.", source_path,
         manifest_path);
    puts(source_path);
}

const command new_command = {
    .name = "new",
    .operands = "NAME",
    .summary = "Start a function of your own, in C",
    .details = "Writes a working NAME.c beside the manifest, and lists it there. A manifest that\n"
               "does not exist yet is made.",
    .options = {{"aggregate", .help = "one result for a group of rows"},
                {"table", .help = "any number of rows for each row"},
                {"file", 'f', "FILE", "the manifest (default: kiln.yaml)"}},
    .examples = {"kiln new mask_user", "kiln new longest --aggregate"},
    .run = run,
};
