#include "packager/bundle/plan.h"
#include "packager/bundle/scripts.h"
#include "packager/bundle/transform.h"
#include "packager/jar/jar.h"
#include "packager/jar/natives.h"
#include "packager/smoke/smoke.h"
#include "packager/support/embedded.h"

static plugin_reach reach_of(const file_list *plugin) {
    const char *glibc = oldest_glibc_for(plugin);
    return (plugin_reach){platforms_of(plugin), glibc, symbols_from_glibc(plugin, glibc),
                          needed_libraries(plugin)};
}

bundle assemble_bundle(const plan *planned) {
    file_list runtime = runtime_files();
    bundle packed = {
        .name = planned->manifest->name,
        .version = planned->manifest->version,
        .platforms = platforms_of(&runtime),
        .oldest_glibc = oldest_glibc_for(&runtime),
        .plugin = reach_of(&planned->plugin),
        .registrations = planned->registrations,
    };
    /* As part of the runtime it decides the bridge's package, so no two plug-ins share a bridge. */
    FOR_EACH(member, &planned->plugin)
        LIST_ADD(&runtime, *member);
    packed.jar = formatted("%s.jar", bundle_title(&packed));

    add_transform_programs(&packed, planned, &runtime);
    add_components(&packed, &runtime);
    add_file(&packed.files, packed.jar, make_jar(planned, &runtime));
    add_team_jars(&packed, planned->manifest);
    add_file(&packed.files, "FUNCTIONS.md", make_reference(planned));
    add_file(&packed.files, INDEX_FILE, make_index(&packed));
    add_file(&packed.files, "smoke-test.hql", make_smoke_test(planned));
    add_scripts(&packed);

    sort_files(&packed.files);
    add_file(&packed.files, CHECKSUMS_FILE, make_checksums(&packed.files));
    sort_files(&packed.files);
    return packed;
}
