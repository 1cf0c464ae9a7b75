#include "packager/bundle/plan.h"
#include "packager/commands/command.h"
#include "packager/plugin/isolation.h"
#include "packager/plugin/plugin.h"

#include <stdio.h>

static void report(const plan *planned, const bundle *packed) {
    size_t count = planned->functions.count;
    note("Packed %s %s: %zu function%s, for %s with glibc %s or later.", packed->name,
         packed->version, count, count == 1 ? "" : "s", join(&packed->platforms, " and "),
         packed->oldest_glibc);
    report_plugin(packed);
    /* The library's own clashes are in the reference; one that the manifest made is a surprise. */
    FOR_EACH(renamed, &planned->manifest->renamings) {
        string_list engines = engine_names(engines_with_built_in(renamed->to));
        if (engines.count > 0)
            note("%s is built into %s, so there %s is only " SAFE_PREFIX "%s.", renamed->to,
                 join(&engines, ", "), renamed->from.name, renamed->to);
    }
}

static unsigned time_limit(const invocation *given) {
    enum { A_DAY = 86400 };
    const char *text = option_value(given, "time-limit", NULL);
    int64_t seconds = DEFAULT_TIME_LIMIT;
    if (text != NULL &&
        !(kiln_parse_integer(kiln_c_string(text), &seconds) && seconds > 0 && seconds <= A_DAY))
        fail_usage("--time-limit takes 1 to %d seconds, not %s", A_DAY, quoted(text));
    return (unsigned)seconds;
}

static void run(const invocation *given) {
    const char *folder = option_value(given, "output", ".");
    manifest wanted = read_manifest(option_value(given, "file", "kiln.yaml"));
    unsigned seconds = time_limit(given);
    file_list plugin = load_own_functions(&wanted);
    catalogue available = library_catalogue();
    plan planned = make_plan(&wanted, &available);
    run_own_examples(seconds);
    complete_plugin(&wanted, &plugin);
    planned.plugin = plugin;
    bundle packed = assemble_bundle(&planned);
    check_reach(&wanted, &packed);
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
                {"output", 'o', "DIR", "where to write (default: the current folder)"},
                {"time-limit", .value = "SECONDS",
                 .help = "for each example of your own functions (default: 10)"}},
    .examples = {"kiln pack", "kiln pack -f analytics.yaml -o dist"},
    .run = run,
};
