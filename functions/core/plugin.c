#include "core/plugin.h"

#include <dlfcn.h>
#include <fenv.h>

static void *loaded;

static kiln_status check_interface(kiln_call *call, const kiln_interface *theirs) {
    const kiln_interface *ours = &kiln_host_interface;
    if (strcmp(theirs->fingerprint, ours->fingerprint) != 0 ||
        theirs->function_count != ours->function_count || theirs->type_count != ours->type_count)
        return kiln_fail(call, "it was compiled against another kiln.h; pack it again");
    for (size_t i = 0; i < ours->type_count; i++) {
        const kiln_interface_type *type = &ours->types[i];
        if (theirs->types[i].size != type->size || theirs->types[i].alignment != type->alignment)
            return kiln_fail(call,
                             "its compiler lays out %s differently from Kiln's; leave out options "
                             "such as -fshort-enums and -fpack-struct",
                             type->name);
    }
    return KILN_OK;
}

static kiln_status join(kiln_call *call, const kiln_plugin *plugin) {
    if (plugin == NULL)
        return kiln_fail(call, "it is not a plug-in of Kiln's");
    KILN_TRY(check_interface(call, &plugin->interface));
    for (size_t i = 0; i < kiln_host_interface.function_count; i++)
        plugin->table[i] = kiln_host_interface.functions[i].address;
    kiln_set_own_functions(&plugin->listings);
    return KILN_OK;
}

kiln_status kiln_load_plugin(kiln_call *call, const char *path) {
    if (loaded != NULL)
        return kiln_fail(call, "another plug-in is already loaded");
    /* One built with -ffast-math would turn the host's smallest numbers to zero as it loads. */
    fenv_t arithmetic;
    fegetenv(&arithmetic);
    /* A symbol that turned out to be missing at its first use would end the process. */
    void *library = dlopen(path, RTLD_NOW | RTLD_LOCAL);
    fesetenv(&arithmetic);
    if (library == NULL)
        return kiln_fail(call, "%s", dlerror());
    if (join(call, dlsym(library, "kiln_this_plugin")) != KILN_OK) {
        dlclose(library);
        return KILN_FAILED;
    }
    loaded = library;
    return KILN_OK;
}

void kiln_unload_plugin(void) {
    kiln_set_own_functions(NULL);
    if (loaded != NULL)
        dlclose(loaded);
    loaded = NULL;
}
