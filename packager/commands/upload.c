#include "packager/commands/command.h"
#include "packager/stores/publish.h"

#include <stdio.h>

static void run(const invocation *given) {
    location root = parse_location(given->operands.items[1]);
    bundle packed = read_bundle(given->operands.items[0]);
    store destination = open_store(published_location(root, &packed));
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
               "bytes again succeed, and different bytes are refused.",
    .examples = {"kiln upload analytics-1.4.0.tar.gz file:///srv/kiln"},
    .run = run,
};
