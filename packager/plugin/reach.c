/* Where a plug-in runs: its platforms, and what it needs of a node. */
#include "packager/jar/natives.h"
#include "packager/plugin/compile.h"
#include "packager/plugin/plugin.h"
#include "packager/support/embedded.h"

static void check_known(const char *platform, place where, const string_list *known) {
    if (!contains(known, platform))
        fail_at(where, "this kiln has Kiln's library only for %s, not for %s", join(known, " and "),
                quoted(platform));
}

void complete_plugin(const manifest *wanted, file_list *plugin) {
    if (plugin->count == 0)
        return;
    file_list runtime = runtime_files();
    string_list known = platforms_of(&runtime);
    FOR_EACH(further, &wanted->plugin.compilers) {
        check_known(further->platform, further->where, &known);
        if (!same_text(further->platform, host_platform()))
            LIST_ADD(plugin, compile_plugin(wanted, further));
    }
    buffer names = {0};
    kiln_listings own = kiln_own_functions();
    FOR_EACH(listing, &own)
        append_format(&names, "%s\n", listing->function->name);
    add_file(plugin, "kiln/bridge/plugin-functions.txt", names);
    sort_files(plugin);
}

static void check_glibc(const node *asked, const char *needed, const char *what, const char *hint) {
    if (strverscmp(needed, asked->text) > 0)
        fail_at(asked->where, "'oldest_glibc' asks for %s, but %s glibc %s%s", asked->text, what,
                needed, hint);
}

void check_reach(const manifest *wanted, const bundle *packed) {
    const plugin_reach *own = &packed->plugin;
    FOR_EACH(asked, &wanted->plugin.platforms) {
        const char *platform = in_small_letters(node_text(asked));
        check_known(platform, asked->where, &packed->platforms);
        if (own->platforms.count > 0 && !contains(&own->platforms, platform))
            fail_at(asked->where, "'platforms' asks for %s, but 'compilers' has no compiler for it",
                    platform);
    }
    const node *glibc = wanted->plugin.oldest_glibc;
    if (glibc != NULL && own->platforms.count > 0)
        check_glibc(glibc, own->oldest_glibc, "the sources need",
                    formatted(" (for %s); do without, or compile against an older glibc",
                              join(&own->newest_symbols, ", ")));
    if (glibc != NULL)
        check_glibc(glibc, packed->oldest_glibc, "Kiln's library needs", "");
}

void report_plugin(const bundle *packed) {
    const plugin_reach *own = &packed->plugin;
    if (own->platforms.count == 0)
        return;
    note("Its own functions are for %s with glibc %s or later.", join(&own->platforms, " and "),
         own->oldest_glibc);
    if (own->libraries.count > 0)
        note("They need %s on every node.", join(&own->libraries, ", "));
    for (size_t i = 0; i < kiln_registry_size; i++) {
        if (is_replaced(kiln_registry[i].function))
            note("Kiln's %s is left out, because one of them takes its name.",
                 kiln_registry[i].function->name);
    }
}
