#include "packager/bundle/transform.h"

#include "hosts/stream/format.h"
#include "hosts/stream/transform.h"
#include "packager/commands/command.h"
#include "packager/plugin/plugin.h"

#include <stdlib.h>

static kiln_offer offer_in(const char *manifest_path) {
    manifest wanted = read_manifest(manifest_path);
    load_own_functions(&wanted);
    catalogue available = library_catalogue();
    plan planned = make_plan(&wanted, &available);
    return offer_of(&planned);
}

static void run(const invocation *given) {
    stream_request request = {.program = "kiln",
                              .columns = option_value(given, "columns", NULL),
                              .format = option_value(given, "format", NULL),
                              .expressions = given->operands.items,
                              .expression_count = given->operands.count};
    if (request.columns == NULL)
        fail_usage("--columns is missing");
    const char *manifest_path = option_value(given, "file", NULL);
    kiln_offer offer = {0};
    if (manifest_path != NULL) {
        offer = offer_in(manifest_path);
        request.offer = &offer;
    }
    exit(stream_transform(&request));
}

const command transform_command = {
    .name = "transform",
    .operands = "EXPRESSION...",
    .summary = "Stream rows through expressions, as a script for TRANSFORM does",
    .details = STREAM_DETAILS,
    .options = {{"columns", 'c', "COLUMNS", "the input's, such as 'id bigint, body string'"},
                {"format", .value = "FORMAT", .help = STREAM_FORMAT_NAMES " (default: hive)"},
                {"file", 'f', "FILE", "a manifest, to have its functions and names"}},
    .examples = {"kiln transform -c 'id bigint, body string' id \"json_map(body)\" <events.tsv",
                 "sort visits.tsv | kiln transform -c 'user string, page string' user "
                 "'collect(page)'"},
    .run = run,
};
