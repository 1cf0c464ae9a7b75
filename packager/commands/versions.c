#include "packager/bundle/names.h"
#include "packager/commands/store_options.h"
#include "packager/stores/published.h"
#include "packager/support/encodings.h"

#include <stdio.h>
#include <sys/param.h>

static void print_json(const version_list *versions) {
    string_list objects = {0};
    FOR_EACH(found, versions)
        LIST_ADD(&objects,
                 formatted("\n  {\"name\": %s, \"version\": %s, \"url\": %s, \"sha256\": %s}",
                           json_quoted(found->name), json_quoted(found->version),
                           json_quoted(found->url), json_quoted(found->sha256)));
    printf("[%s%s]\n", join(&objects, ","), objects.count > 0 ? "\n" : "");
}

static void print_table(const version_list *versions) {
    size_t name_width = 0;
    size_t version_width = 0;
    FOR_EACH(found, versions) {
        name_width = MAX(name_width, strlen(found->name));
        version_width = MAX(version_width, strlen(found->version));
    }
    FOR_EACH(found, versions)
        printf("%-*s  %-*s  %s\n", (int)name_width, found->name, (int)version_width, found->version,
               found->url);
}

static void run(const invocation *given) {
    const char *name = NULL;
    if (given->operands.count > 1)
        name = checked_bundle_name((place){"NAME", 0}, given->operands.items[1]);
    store source =
        open_store(parse_location(given->operands.items[0]), chosen_store_options(given));
    version_list versions = published_versions(&source, name);
    if (versions.count == 0)
        note("Nothing is published at %s/%s/VERSION.", url_in(&source, ""), name ? name : "NAME");
    if (option_values(given, "json")->count > 0)
        print_json(&versions);
    else
        print_table(&versions);
}

const command versions_command = {
    .name = "versions",
    .operands = "URL [NAME]",
    .summary = "List the versions that are published at URL",
    .details =
        "URL is the one that was given to 'kiln upload'. NAME picks one bundle. Each line has\n"
        "a name, a version and its URL, from the lowest version to the highest.",
    .options = {{"json", .help = "print the list as JSON"}, TIMEOUT_OPTION, RETRIES_OPTION},
    .examples = {"kiln versions s3://acme/kiln",
                 "kiln versions --json webhdfs://namenode:9870/apps/kiln analytics"},
    .run = run,
};
