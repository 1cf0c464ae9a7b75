#include "packager/stores/store.h"
#include "packager/support/files.h"

#include <dirent.h>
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

static folder_entries list_folder(const store *self, const char *path) {
    const char *folder = formatted("%s/", location_below(self->root, path).path);
    folder_entries found = {0};
    DIR *stream = opendir(folder);
    if (stream == NULL && errno == ENOENT)
        return found;
    if (stream == NULL)
        fail_system("cannot read %s", folder);
    for (const struct dirent *entry; errno = 0, (entry = readdir(stream)) != NULL;) {
        const char *name = formatted("%s", entry->d_name);
        if (same_text(name, ".") || same_text(name, ".."))
            continue;
        string_list *names =
            is_folder(formatted("%s%s", folder, name)) ? &found.folders : &found.files;
        LIST_ADD(names, name);
    }
    if (errno != 0)
        fail_system("cannot read %s", folder);
    closedir(stream);
    return found;
}

store open_folder_store(location root) {
    return (store){
        .root = root,
        .address = formatted("%s/", root.path),
        .create = create_in_folder,
        .read = read_from_folder,
        .list = list_folder,
    };
}
