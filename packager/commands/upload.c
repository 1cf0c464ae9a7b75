#include "packager/commands/store_options.h"
#include "packager/stores/publish.h"

#include <stdio.h>

static void print_plan(const bundle *packed, const store *destination) {
    file_list files = publication_order(packed);
    FOR_EACH(member, &files)
        printf("%10zu  %s\n", member->content.size, url_in(destination, member->path));
    fflush(stdout);
    note("Would publish %s %s at %s\nThe store was not contacted.", packed->name, packed->version,
         destination->address);
}

static void run(const invocation *given) {
    store_options options = chosen_store_options(given);
    options.is_single_writer = option_values(given, "single-writer")->count > 0;
    location root = parse_location(given->operands.items[1]);
    bundle packed = read_bundle(given->operands.items[0]);
    store destination = open_store(published_location(root, &packed), options);
    if (option_values(given, "dry-run")->count > 0) {
        print_plan(&packed, &destination);
        return;
    }
    if (publish(&packed, &destination) > 0)
        note("Published %s %s.", packed.name, packed.version);
    else
        note("%s %s is already published, with the same content.", packed.name, packed.version);
    puts(location_text(destination.root));
}

const command upload_command = {
    .name = "upload",
    .operands = "BUNDLE URL",
    .summary = "Publish a bundle to URL/NAME/VERSION/",
    .details = "BUNDLE is the folder or the .tar.gz. A published version never changes: the same\n"
               "bytes again succeed, and different bytes are refused. An interrupted upload\n"
               "finishes when it is run again.\n"
               "\n"
               "URL is a local folder, or starts with:\n"
               "  s3://, gs://             with AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY, or\n"
               "                           AWS_PROFILE; AWS_ENDPOINT_URL names another server\n"
               "  webhdfs://, swebhdfs://  with HADOOP_USER_NAME, KILN_WEBHDFS_TOKEN or kinit",
    .options = {{"dry-run", 'n', .help = "show what would go where, and contact nothing"},
                {"single-writer", .help = "use a store that has no conditional writes"},
                TIMEOUT_OPTION,
                RETRIES_OPTION},
    .examples = {"kiln upload analytics-1.4.0.tar.gz s3://acme/kiln",
                 "kiln upload --dry-run analytics-1.4.0 gs://acme/kiln",
                 "kiln upload analytics-1.4.0 webhdfs://namenode:9870/apps/kiln",
                 "kiln upload analytics-1.4.0 /srv/kiln"},
    .run = run,
};
