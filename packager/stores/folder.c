#include "packager/stores/store.h"
#include "packager/support/files.h"

#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <stdio.h>
#include <unistd.h>

/* NFS has only links, and some other file systems have none. Both ways refuse to overwrite. */
static int move_unless_present(const char *from, const char *to) {
    if (renameat2(AT_FDCWD, from, AT_FDCWD, to, RENAME_NOREPLACE) == 0)
        return 0;
    return errno == EINVAL || errno == ENOSYS ? link(from, to) : -1;
}

static bool create_in_folder(const store *self, const char *path, buffer content) {
    const char *target = location_below(self->root, path).path;
    if (path_exists(target))
        return false;
    const char *staged = formatted("%s/new", open_staging(dirname(formatted("%s", target))));
    write_file(staged, content);
    bool is_created = move_unless_present(staged, target) == 0;
    if (!is_created && errno != EEXIST)
        fail_system("cannot write %s", target);
    close_staging();
    return is_created;
}

static bool read_from_folder(const store *self, const char *path, buffer *content) {
    const char *source = location_below(self->root, path).path;
    if (!path_exists(source))
        return false;
    *content = read_file(source, MAX_TOTAL_BYTES);
    return true;
}

store open_folder_store(location root) {
    return (store){.root = root, .create = create_in_folder, .read = read_from_folder};
}
