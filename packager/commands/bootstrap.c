#include "packager/commands/command.h"
#include "packager/snippets/template.h"

#include <stdio.h>

static const template *find_template(const char *platform) {
    template_list templates = all_templates();
    string_list platforms = {0};
    FOR_EACH(candidate, &templates) {
        if (same_text(candidate->platform, in_small_letters(platform)))
            return candidate;
        LIST_ADD(&platforms, candidate->platform);
    }
    fail_usage("unknown platform %s%s\nThe platforms are: %s.", quoted(platform),
               suggestion(platform, &platforms), join(&platforms, ", "));
}

static void run(const invocation *given) {
    const template *chosen = find_template(given->operands.items[0]);
    location root = parse_location(given->operands.items[2]);
    bundle packed = read_bundle(given->operands.items[1]);
    fputs(fill_template(chosen, &packed, root), stdout);
    fflush(stdout);
    note("%s", node_text(required_member(chosen->header, "instructions")));
}

const command bootstrap_command = {
    .name = "bootstrap",
    .operands = "PLATFORM BUNDLE URL",
    .summary = "Print what to paste so that every session has the functions",
    .details = "URL is the one that was given to 'kiln upload'. The platform is: qubole.",
    .examples = {"kiln bootstrap qubole analytics-1.4.0 s3://acme/kiln"},
    .run = run,
};
