#include "packager/plugin/compile.h"

#include "core/plugin.h"
#include "packager/jar/natives.h"
#include "packager/support/embedded.h"

#include <errno.h>
#include <signal.h>
#include <spawn.h>
#include <stdlib.h>
#include <sys/utsname.h>
#include <sys/wait.h>
#include <unistd.h>
#include <wordexp.h>

#define GLUE "functions/plugin/"

/* What the library's own functions are compiled with, as far as it bears on results. */
static const char standard_options[] =
    "-std=gnu11 -D_GNU_SOURCE= -O2 -fPIC -fsigned-char "
    "-ffp-contract=off -Wall -Werror=implicit-function-declaration "
    "-Werror=incompatible-pointer-types -Werror=return-type";
static const char link_options[] =
    "-shared -Wl,--no-undefined,--build-id=none,--as-needed,-z,relro,-z,now,-z,noexecstack";

typedef struct build {
    const manifest *wanted;
    const compiler *compiler;
    const char *folder;
    string_list objects;
} build;

static void add_all(string_list *words, string_list more) {
    FOR_EACH(word, &more)
        LIST_ADD(words, *word);
}

/* With quotes, as make's users write them. */
static string_list words_of_variable(const char *name) {
    string_list words = {0};
    const char *text = getenv(name);
    if (text == NULL)
        return words;
    wordexp_t expanded;
    if (wordexp(text, &expanded, WRDE_NOCMD) != 0)
        fail("%s must be words, in quotes where they have special characters: %s", name,
             quoted(text));
    for (size_t i = 0; i < expanded.we_wordc; i++)
        LIST_ADD(&words, formatted("%s", expanded.we_wordv[i]));
    wordfree(&expanded);
    return words;
}

const char *host_platform(void) {
    struct utsname system;
    uname(&system);
    return formatted("linux-%s", system.machine);
}

compiler host_compiler(const manifest *wanted) {
    compiler chosen = {host_platform(), words_of_variable("CC"), wanted->where};
    FOR_EACH(named, &wanted->plugin.compilers) {
        if (chosen.words.count == 0 && same_text(named->platform, chosen.platform))
            return *named;
    }
    if (chosen.words.count == 0)
        LIST_ADD(&chosen.words, "cc");
    return chosen;
}

static const char *inside(const build *job, const char *path) {
    return formatted("%s/%s", job->folder, path);
}

static const char *absolute(const char *path) {
    char *resolved = realpath(path, NULL);
    if (resolved == NULL)
        fail_system("cannot look at %s", path);
    const char *kept = formatted("%s", resolved);
    free(resolved);
    return kept;
}

/* In the manifest's folder, with its output among the messages. Gives an errno, or 0. */
static int start(const build *job, string_list words, pid_t *child) {
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addchdir_np(&actions, path_beside(job->wanted->where.file, "."));
    posix_spawn_file_actions_adddup2(&actions, STDERR_FILENO, STDOUT_FILENO);
    /* Staging holds interruptions back, but the compiler should take them. */
    posix_spawnattr_t attributes;
    sigset_t none;
    sigemptyset(&none);
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setsigmask(&attributes, &none);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSIGMASK);

    LIST_ADD(&words, NULL);
    int cause =
        posix_spawnp(child, words.items[0], &actions, &attributes, (char **)words.items, environ);
    posix_spawn_file_actions_destroy(&actions);
    posix_spawnattr_destroy(&attributes);
    return cause;
}

/* `task` is for the message. */
static void run_compiler(const build *job, string_list arguments, const char *task) {
    string_list words = {0};
    add_all(&words, job->compiler->words);
    add_all(&words, split(standard_options, " "));
    LIST_ADD(&words, formatted("-I%s", inside(job, "functions")));
    /* So that with -g, too, the bytes do not depend on where they were made. */
    LIST_ADD(&words, formatted("-fdebug-prefix-map=%s=.",
                               absolute(path_beside(job->wanted->where.file, "."))));
    LIST_ADD(&words, formatted("-fdebug-prefix-map=%s=kiln", job->folder));
    add_all(&words, words_of_variable("CFLAGS"));
    /* exports.map decides what is hidden. */
    LIST_ADD(&words, "-fvisibility=default");
    add_all(&words, arguments);

    const char *program = quoted(words.items[0]);
    pid_t child;
    int cause = start(job, words, &child);
    if (cause != 0)
        fail_at(job->compiler->where,
                "cannot run %s, the C compiler for %s: %s; name one in CC or in 'compilers', where "
                "one with options is a list",
                program, job->compiler->platform, strerror(cause));
    int status = 0;
    if (waitpid(child, &status, 0) < 0)
        fail_system("cannot wait for %s", program);
    if (status != 0)
        fail("%s could not %s for %s", program, task, job->compiler->platform);
}

static void compile(build *job, const char *source) {
    const char *object = inside(job, formatted("%zu.o", job->objects.count));
    /* Kiln's header goes first, so that neither a stray copy nor a #pragma can change it. */
    const char *arguments[] = {"-include", inside(job, "functions/kiln.h"), "-c", source, "-o",
                               object};
    run_compiler(job, (string_list){arguments, COUNT_OF(arguments)},
                 formatted("compile %s", quoted(source)));
    LIST_ADD(&job->objects, object);
}

static file link_library(const build *job) {
    string_list arguments = split(link_options, " ");
    LIST_ADD(&arguments, "-Xlinker");
    LIST_ADD(&arguments, formatted("--version-script=%s", inside(job, GLUE "exports.map")));
    add_all(&arguments, job->objects);
    LIST_ADD(&arguments, inside(job, GLUE "jumps.S"));
    add_all(&arguments, job->wanted->plugin.libraries);
    LIST_ADD(&arguments, "-lm");
    LIST_ADD(&arguments, "-o");
    LIST_ADD(&arguments, inside(job, PLUGIN_FILE));
    run_compiler(job, arguments, "link the sources");
    return (file){formatted("kiln/bridge/native/%s/" PLUGIN_FILE, job->compiler->platform),
                  read_file(inside(job, PLUGIN_FILE), MAX_TOTAL_BYTES)};
}

/* For jumps.S. */
static buffer make_slots(void) {
    buffer out = {0};
    for (size_t i = 0; i < kiln_host_interface.function_count; i++)
        append_format(&out, "through_table %s, %zu\n", kiln_host_interface.functions[i].name, i);
    return out;
}

/* The source of kiln_this_plugin. */
static buffer make_entry(const string_list *descriptors) {
    const kiln_interface *host = &kiln_host_interface;
    buffer out = {0};
    append(&out, "#include \"core/plugin.h\"\nextern kiln_address kiln_table[];\n");
    FOR_EACH(symbol, descriptors)
        append_format(&out, "extern const kiln_function %s;\n", *symbol);
    append(&out, "static const kiln_listing listings[] = {\n");
    FOR_EACH(symbol, descriptors)
        append_format(&out, "    {&%s, KILN_PLUGIN_FAMILY},\n", *symbol);
    append(&out, "};\nstatic const kiln_interface_type types[] = {\n");
    for (size_t i = 0; i < host->type_count; i++)
        append_format(&out, "    KILN_INTERFACE_TYPE(%s),\n", host->types[i].name);
    append_format(&out,
                  "};\nconst kiln_plugin kiln_this_plugin = {\n"
                  "    {\"%s\", NULL, %zu, types, %zu}, kiln_table, {listings, %zu}};\n",
                  host->fingerprint, host->function_count, host->type_count, descriptors->count);
    return out;
}

static void write_headers_and_glue(const build *job) {
    file_list files = {0};
    FOR_EACH(resource, resource_files()) {
        if (starts_with(resource->path, "functions/"))
            LIST_ADD(&files, *resource);
    }
    add_file(&files, GLUE "slots.inc", make_slots());
    write_folder(job->folder, &files);
}

file compile_plugin(const manifest *wanted, const compiler *chosen) {
    const char *temporary = getenv("TMPDIR");
    const char *folder = open_staging(temporary != NULL && *temporary != '\0' ? temporary : "/tmp");
    build job = {wanted, chosen, absolute(folder), {0}};
    /* For __DATE__ and __TIME__. */
    setenv("SOURCE_DATE_EPOCH", "0", false);
    write_headers_and_glue(&job);
    FOR_EACH(source, &wanted->plugin.sources)
        compile(&job, *source);

    /* A first link tells which descriptors there are, whatever macros or comments surround them. */
    file library = link_library(&job);
    string_list descriptors = exported_symbols(&library, "kiln_fn_");
    if (descriptors.count == 0)
        fail_at(wanted->where, "the sources define no function; each needs a line such as "
                               "'const kiln_function kiln_fn_NAME = {', without 'static'");
    write_file(inside(&job, "entry.c"), make_entry(&descriptors));
    compile(&job, inside(&job, "entry.c"));
    library = link_library(&job);
    close_staging();

    if (!same_text(platform_of_code(&library), chosen->platform))
        fail_at(chosen->where, "%s is the compiler for %s, but it makes code for %s",
                quoted(chosen->words.items[0]), chosen->platform, platform_of_code(&library));
    return library;
}
