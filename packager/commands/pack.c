#include "packager/bundle/plan.h"
#include "packager/commands/command.h"

#include <stdio.h>

static void report(const plan *planned, const bundle *packed) {
    size_t count = planned->functions.count;
    note("Packed %s %s: %zu function%s, for %s with glibc %s or later.", packed->name,
         packed->version, count, count == 1 ? "" : "s", join(&packed->platforms, " and "),
         packed->oldest_glibc);
    /* The library's own clashes are in the reference; one that the manifest made is a surprise. */
    FOR_EACH(renamed, &planned->manifest->renamings) {
        string_list engines = engine_names(engines_with_built_in(renamed->to));
        if (engines.count > 0)
            note("%s is built into %s, so there %s is only " SAFE_PREFIX "%s.", renamed->to,
                 join(&engines, ", "), renamed->from.name, renamed->to);
    }
}

static void run(const invocation *given) {
    const char *folder = option_value(given, "output", ".");
    manifest wanted = read_manifest(option_value(given, "file", "kiln.yaml"));
    catalogue available = library_catalogue();
    plan planned = make_plan(&wanted, &available);
    bundle packed = assemble_bundle(&planned);
    save_bundle(&packed, folder);
    report(&planned, &packed);
    puts(path_in(folder, bundle_title(&packed)));
}

const command pack_command = {
    .name = "pack",
    .operands = "",
    .summary = "Make a bundle from a manifest",
    .details = "Writes DIR/NAME-VERSION/ and DIR/NAME-VERSION.tar.gz, and prints the folder.\n"
               "The smallest manifest is the two lines 'name: analytics' and 'version: 1.0'.",
    .options = {{"file", 'f', "FILE", "the manifest (default: kiln.yaml)"},
                {"output", 'o', "DIR", "where to write (default: the current folder)"}},
    .examples = {"kiln pack", "kiln pack -f analytics.yaml -o dist"},
    .run = run,
};
