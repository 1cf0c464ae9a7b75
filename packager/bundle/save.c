#include "packager/bundle/bundle.h"
#include "packager/support/archives.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>

/* Replacing a folder deletes it, so it must hold nothing but an earlier bundle. */
static void check_replaceable(const char *folder) {
    if (!path_exists(folder))
        return;
    const char *sums = formatted("%s/" CHECKSUMS_FILE, folder);
    if (!is_folder(folder) || !path_exists(sums))
        fail("%s is in the way and is not a bundle; move it, or choose another folder with -o",
             folder);
    checksum_list checksums = parse_checksums(sums, read_file(sums, MAX_TOTAL_BYTES));
    file_list files = read_folder(folder);
    FOR_EACH(member, &files) {
        bool is_ours = find_checksum(&checksums, member->path) != NULL ||
                       same_text(member->path, CHECKSUMS_FILE) ||
                       same_text(basename(member->path), ".DS_Store");
        if (!is_ours)
            fail("replacing %s would delete %s, which kiln did not write; move it first", folder,
                 quoted(member->path));
        release(member->content.bytes);
    }
}

/*
 * Swaps two paths, either of which may be missing. It is one step, so that a kill leaves one bundle
 * or the other, except on file systems that cannot do that, such as NFS.
 */
static bool swap(const char *staged, const char *target) {
    if (!path_exists(target))
        return rename(staged, target) == 0;
    if (!path_exists(staged))
        return rename(target, staged) == 0;
    if (renameat2(AT_FDCWD, staged, AT_FDCWD, target, RENAME_EXCHANGE) == 0)
        return true;
    const char *aside = formatted("%s.aside", staged);
    if ((errno != EINVAL && errno != ENOSYS) || rename(target, aside) != 0)
        return false;
    if (rename(staged, target) == 0)
        return rename(aside, staged) == 0;
    int cause = errno;
    rename(aside, target);
    errno = cause;
    return false;
}

void save_bundle(const bundle *packed, const char *folder) {
    const char *title = bundle_title(packed);
    const char *target = formatted("%s/%s", folder, title);
    check_replaceable(target);
    buffer archive = make_tar_gz(title, &packed->files);

    const char *staging = open_staging(folder);
    const char *staged = formatted("%s/%s", staging, title);
    const char *staged_archive = formatted("%s.tar.gz", staged);
    write_folder(staged, &packed->files);
    write_file(staged_archive, archive);

    if (!swap(staged, target))
        fail_system("cannot move %s to %s", staged, target);
    if (rename(staged_archive, formatted("%s.tar.gz", target)) != 0) {
        int cause = errno;
        swap(staged, target);
        fail("cannot move %s to %s.tar.gz: %s", staged_archive, target, strerror(cause));
    }
    close_staging();
}
