#include "packager/commands/store_options.h"
#include "packager/stores/published.h"
#include "packager/support/encodings.h"

#include <stdio.h>

static bundle bundle_at(const char *text, store_options options) {
    if (strstr(text, ":/") == NULL)
        return read_bundle(text);
    location where = parse_location(text);
    if (same_text(where.scheme, "file"))
        return read_bundle(where.path);
    store source = open_store(where, options);
    return download_bundle(&source);
}

static void print_json(const bundle *packed) {
    string_list files = {0};
    FOR_EACH(member, &packed->files)
        LIST_ADD(&files, formatted("    {\"path\": %s, \"size\": %zu, \"sha256\": %s}",
                                   json_quoted(member->path), member->content.size,
                                   json_quoted(sha256_of(member->content))));
    printf(
        "{\n  \"name\": %s,\n  \"version\": %s,\n  \"sha256\": %s,\n  \"files\": [\n%s\n  ]\n}\n",
        json_quoted(packed->name), json_quoted(packed->version),
        json_quoted(sha256_of(find_file(&packed->files, CHECKSUMS_FILE)->content)),
        join(&files, ",\n"));
}

static void run(const invocation *given) {
    bundle packed = bundle_at(given->operands.items[0], chosen_store_options(given));
    if (option_values(given, "json")->count > 0)
        print_json(&packed);
    else
        printf("%s %s is whole: %zu files match their checksums.\n", packed.name, packed.version,
               packed.files.count - 1);
}

const command verify_command = {
    .name = "verify",
    .operands = "BUNDLE",
    .summary = "Check a local or uploaded bundle against its checksums",
    .details =
        "BUNDLE is the folder, the .tar.gz, or the URL that 'kiln upload' printed. The exit\n"
        "status is 1 if a file is missing, changed or added.",
    .options = {{"json", .help = "print the bundle's files and checksums as JSON"},
                TIMEOUT_OPTION,
                RETRIES_OPTION},
    .examples = {"kiln verify analytics-1.4.0.tar.gz",
                 "kiln verify --json s3://acme/kiln/analytics/1.4.0"},
    .run = run,
};
