#include "packager/bundle/names.h"
#include "packager/commands/command.h"
#include "packager/snippets/script_file.h"
#include "packager/snippets/template.h"
#include "packager/stores/publish.h"

#include <stdio.h>

/* The position of `typed` among the names. `what` is for the message. */
static size_t choose(const char *what, const char *typed, const string_list *names) {
    for (size_t i = 0; i < names->count; i++) {
        if (same_text(names->items[i], in_small_letters(typed)))
            return i;
    }
    fail_usage("unknown %s %s%s\nThe %ss are: %s.", what, quoted(typed), suggestion(typed, names),
               what, join(names, ", "));
}

static string_list platform_names(void) {
    platform_list platforms = all_platforms();
    string_list names = {0};
    FOR_EACH(candidate, &platforms)
        LIST_ADD(&names, candidate->name);
    return names;
}

static const platform *choose_platform(const char *typed) {
    string_list names = platform_names();
    return &all_platforms().items[choose("platform", typed, &names)];
}

static const template_part *choose_part(const platform *chosen, const char *typed) {
    string_list names = {0};
    FOR_EACH(part, &chosen->parts)
        LIST_ADD(&names, part->name);
    return &chosen->parts.items[choose("part", typed, &names)];
}

static engine_set choose_engines(const platform *chosen, const char *typed) {
    const node *listed = find_member(chosen->header, "engines");
    engine_set engines = listed == NULL ? EVERY_HIVE : read_engines(listed);
    if (typed == NULL)
        return engines;
    string_list names = engine_names(engines);
    return engine_named(names.items[choose("engine", typed, &names)]);
}

static registration_list choose_registrations(const invocation *given, const deployment *target) {
    registration_list allowed = {0};
    FOR_EACH(entry, &target->packed->registrations) {
        if (is_free_on(entry, target->engines))
            LIST_ADD(&allowed, *entry);
    }
    const string_list *scripts = option_values(given, "used-by");
    if (scripts->count == 0)
        return allowed;
    registration_list called = called_registrations(&allowed, scripts);
    note("The scripts call %zu of the bundle's %zu functions.", called.count, allowed.count);
    return called;
}

static registration_list retired_since(const char *path, const deployment *target) {
    bundle earlier = read_bundle(path);
    registration_list retired = {0};
    FOR_EACH(entry, &earlier.registrations) {
        if (find_registration(&target->registrations, entry->name) == NULL)
            LIST_ADD(&retired, *entry);
    }
    return retired;
}

/* The value of an option that means something only to a part with this field. */
static const char *field_option(const invocation *given, const char *option,
                                const template_part *part, const char *field) {
    const char *value = option_value(given, option, NULL);
    if (value != NULL && strstr(part->text, field) == NULL)
        fail_usage("--%s does not apply to %s", option, part->name);
    return value;
}

static void deliver(const char *path, const template_part *part, const deployment *target) {
    const char *snippet = fill_template(part->text, target);
    if (path == NULL) {
        fputs(snippet, stdout);
        fflush(stdout);
        const node *instructions = required_member(target->platform->header, "instructions");
        note("%s", fill_template(node_text(instructions), target));
        return;
    }
    if (same_text(part->language, "json") || same_text(part->language, "xml"))
        fail_usage("--into is for scripts, and %s is not one", part->name);
    bool changed = put_block(path, target->packed, part->language, snippet);
    note("%s %s has %s %s.", path, changed ? "now" : "already", target->packed->name,
         target->packed->version);
}

static void run(const invocation *given) {
    const platform *chosen = choose_platform(given->operands.items[0]);
    const template_part *part = choose_part(chosen, option_value(given, "part", chosen->name));
    const char *database = field_option(given, "database", part, "{{database}}");
    const char *earlier = field_option(given, "upgrade-from", part, "{{drop_retired_functions}}");
    deployment target = {.platform = chosen,
                         .engines = choose_engines(chosen, option_value(given, "engine", NULL))};
    location root = parse_location(given->operands.items[2]);

    bundle packed = read_bundle(given->operands.items[1]);
    target.packed = &packed;
    target.folder = cluster_location(chosen, published_location(root, &packed),
                                     option_value(given, "scheme", NULL));
    target.database = checked_identifier((place){"--database", 0}, "the name",
                                         database ? database : replace_all(packed.name, "-", "_"));
    target.registrations = choose_registrations(given, &target);
    if (earlier != NULL)
        target.retired = retired_since(earlier, &target);
    deliver(option_value(given, "into", NULL), part, &target);
}

const command bootstrap_command = {
    .name = "bootstrap",
    .operands = "PLATFORM BUNDLE URL",
    .summary = "Print what to paste so that every session has the functions",
    .details = "URL is the one that was given to 'kiln upload'. Every snippet can run twice. To\n"
               "roll back, use the older bundle's snippet. PLATFORM is one of:\n"
               "  qubole          Qubole's Hive bootstrap\n"
               "  qubole-node     Qubole's node bootstrap; also --part functions\n"
               "  emr             an EMR bootstrap action; also --part classification\n"
               "  emr-serverless  a Hive job's init query file\n"
               "  dataproc        a Dataproc initialization action\n"
               "  cloudera        a script for HiveServer2's hosts; also --part hive-site\n"
               "  hiverc          a .hiverc, for HiveServer2 and the Hive shell\n"
               "  beeline         a file for 'beeline -i'\n"
               "  spark           a file for 'spark-sql -i'\n"
               "  pig             REGISTER and DEFINE lines for a Pig script\n"
               "  permanent       functions that are kept in the metastore",
    .options = {{"into", .value = "FILE", .help = "replace the bundle's marked block in FILE"},
                {"used-by", .value = "FILE...",
                 .help = "only the functions that these HiveQL scripts call"},
                {"scheme", .value = "SCHEME",
                 .help = "the cluster's, such as s3, s3a, s3n or hdfs"},
                {"engine", .value = "ENGINE",
                 .help = "hive2 to hive4, spark3 or spark4: more plain names"},
                {"part", .value = "PART", .help = "print a platform's other piece"},
                {"database", .value = "NAME", .help = "for permanent (default: the bundle's name)"},
                {"upgrade-from", .value = "BUNDLE",
                 .help = "for permanent: drop what only that bundle had"}},
    .examples = {"kiln bootstrap qubole analytics-1.4.0 s3://acme/kiln --used-by queries/*.hql",
                 "kiln bootstrap emr analytics-1.4.0 s3://acme/kiln >analytics-1.4.0.sh",
                 "kiln bootstrap hiverc analytics-1.4.0 file:///srv/kiln --into ~/.hiverc",
                 "kiln bootstrap permanent team-2.0 s3://acme/kiln --upgrade-from team-1.0"},
    .choices = platform_names,
    .run = run,
};
