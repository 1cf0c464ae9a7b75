#include "packager/bundle/bundle.h"
#include "packager/commands/command.h"

#include <errno.h>
#include <stdio.h>
#include <sys/stat.h>

/* False if something is there, even if another `kiln install` put it there a moment ago. */
static bool unpack(const bundle *packed, const char *folder, const char *target) {
    if (path_exists(target))
        return false;
    const char *staged = formatted("%s/%s", open_staging(folder), bundle_title(packed));
    write_folder(staged, &packed->files);
    bool is_moved = rename(staged, target) == 0;
    if (!is_moved && errno != ENOTEMPTY && errno != EEXIST)
        fail_system("cannot make %s", target);
    close_staging();
    return is_moved;
}

static void check_same(const bundle *packed, const char *target) {
    if (!is_folder(target))
        fail("%s is in the way and is not a folder", target);
    file_list installed = read_folder(target);
    FOR_EACH(member, &packed->files) {
        const file *found = find_file(&installed, member->path);
        if (found == NULL || !same_bytes(found->content, member->content))
            fail("%s exists, but its %s %s. An installed version never changes: give the bundle a "
                 "new version, or remove that folder",
                 target, member->path, found == NULL ? "is missing" : "differs");
    }
    verified_bundle(target, &installed);
}

static void run(const invocation *given) {
    bundle packed = read_bundle(given->operands.items[0]);
    const char *folder = given->operands.items[1];
    const char *target = path_in(folder, bundle_title(&packed));
    /* As with install(1): root installs, whatever its umask, and the engines' users read. */
    umask(S_IWGRP | S_IWOTH);
    if (unpack(&packed, folder, target)) {
        note("Installed %s %s.", packed.name, packed.version);
    } else {
        check_same(&packed, target);
        note("%s %s is already installed, with the same content.", packed.name, packed.version);
    }
    puts(target);
}

const command install_command = {
    .name = "install",
    .operands = "BUNDLE DIR",
    .summary = "Verify a bundle and unpack it as DIR/NAME-VERSION/",
    .details = "BUNDLE is the folder or the .tar.gz. The new folder appears whole or not at all,\n"
               "beside other versions, and everyone may read it. The same bundle again succeeds;\n"
               "a different one with that name and version is refused.",
    .examples = {"kiln install analytics-1.4.0.tar.gz /opt/kiln"},
    .run = run,
};
