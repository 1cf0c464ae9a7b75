/* The team's code inside `kiln`. Whatever might crash is tried in a child process. */
#include "core/descriptor.h"
#include "core/plugin.h"
#include "core/site.h"
#include "packager/plugin/compile.h"
#include "packager/plugin/isolation.h"
#include "packager/plugin/plugin.h"

#include <sys/mman.h>
#include <unistd.h>

/* A file in memory, which loads even where /tmp is mounted noexec. */
static const char *path_holding(buffer content) {
    int descriptor = memfd_create("plug-in", MFD_CLOEXEC);
    if (descriptor < 0 || write(descriptor, content.bytes, content.size) != (ssize_t)content.size)
        fail_system("cannot hold the plug-in in memory");
    return formatted("/proc/self/fd/%d", descriptor);
}

static kiln_status try_loading(kiln_call *call, const void *path) {
    return kiln_load_plugin(call, path);
}

static kiln_status try_descriptor(kiln_call *call, const void *function) {
    return kiln_check_descriptor(call, function);
}

static void load(const file *library) {
    const char *path = path_holding(library->content);
    const char *fault = fault_in(try_loading, path, DEFAULT_TIME_LIMIT);
    kiln_site *site = kiln_site_new();
    if (site == NULL)
        fail("out of memory");
    if (fault == NULL && kiln_load_plugin(kiln_site_call(site), path) != KILN_OK)
        fault = formatted("%s", kiln_site_error(site));
    kiln_site_free(site);
    if (fault != NULL)
        fail("cannot load the plug-in made from the sources: %s", fault);
}

static void check_descriptors(void) {
    kiln_listings own = kiln_own_functions();
    FOR_EACH(listing, &own) {
        if (listing->function->name == NULL)
            fail("a function in the sources has no `name`");
    }
    FOR_EACH(listing, &own) {
        const char *fault = fault_in(try_descriptor, listing->function, DEFAULT_TIME_LIMIT);
        if (fault != NULL)
            fail("the function %s: %s", quoted(listing->function->name), fault);
    }
}

file_list load_own_functions(const manifest *wanted) {
    file_list plugin = {0};
    if (wanted->plugin.sources.count == 0)
        return plugin;
    compiler chosen = host_compiler(wanted);
    file library = compile_plugin(wanted, &chosen);
    load(&library);
    check_descriptors();
    LIST_ADD(&plugin, library);
    return plugin;
}

void load_own_functions_from(const char *manifest_path) {
    if (manifest_path == NULL)
        return;
    manifest wanted = read_manifest(manifest_path);
    load_own_functions(&wanted);
}

static kiln_status try_example(kiln_call *call, const void *example) {
    return kiln_check_example(call, example);
}

static kiln_status try_merging(kiln_call *call, const void *example) {
    return kiln_check_merged_example(call, example);
}

static void run_example(const kiln_function *function, const kiln_example *example,
                        unsigned seconds) {
    const char *title = formatted("%s: the example %s", function->name, example->call);
    if (example->over != NULL)
        title = formatted("%s over %s", title, *example->over ? example->over : "no rows");
    const char *fault = fault_in(try_example, example, seconds);
    if (fault != NULL)
        fail("%s %s", title, fault);

    bool splits_freely =
        function->behaviour == KILN_PURE || function->behaviour == KILN_ORDER_DEPENDENT;
    if (kiln_role_of(function) == KILN_AGGREGATE && splits_freely)
        fault = fault_in(try_merging, example, seconds);
    if (fault != NULL)
        fail("%s %s when its rows come from several tasks; correct its `merge` or, if this is only "
             "rounding, set `.behaviour = KILN_APPROXIMATE`",
             title, fault);
}

void run_own_examples(unsigned seconds_each) {
    kiln_listings own = kiln_own_functions();
    FOR_EACH(listing, &own) {
        for (size_t i = 0; i < kiln_example_count(listing->function); i++)
            run_example(listing->function, &listing->function->examples[i], seconds_each);
    }
}
