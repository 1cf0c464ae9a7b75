#include "packager/bundle/bundle.h"
#include "packager/support/archives.h"

#include <errno.h>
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

typedef struct move {
    const char *from;
    const char *to;
} move;

/* All of them, or none. */
static void make_moves(const move *moves, size_t count) {
    for (size_t done = 0; done < count; done++) {
        if (rename(moves[done].from, moves[done].to) == 0)
            continue;
        int cause = errno;
        for (size_t i = done; i-- > 0;)
            rename(moves[i].to, moves[i].from);
        fail("cannot move %s to %s: %s", moves[done].from, moves[done].to, strerror(cause));
    }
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

    LIST_OF(move) moves = {0};
    if (path_exists(target))
        LIST_ADD(&moves, (move){target, formatted("%s/earlier", staging)});
    LIST_ADD(&moves, (move){staged, target});
    LIST_ADD(&moves, (move){staged_archive, formatted("%s.tar.gz", target)});
    make_moves(moves.items, moves.count);
    close_staging();
}
