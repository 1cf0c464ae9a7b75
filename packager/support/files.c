#include "packager/support/files.h"

#include <elf.h>
#include <errno.h>
#include <fcntl.h>
#include <fts.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

void add_file(file_list *files, const char *path, buffer content) {
    LIST_ADD(files, (file){path, content});
}

void sort_files(file_list *files) {
    if (files->count > 0)
        qsort(files->items, files->count, sizeof(file), compare_strings);
}

const file *find_file(const file_list *files, const char *path) {
    FOR_EACH(candidate, files) {
        if (same_text(candidate->path, path))
            return candidate;
    }
    return NULL;
}

bool stays_inside(const char *path) {
    const char *enclosed = formatted("/%s/", path);
    return strstr(enclosed, "//") == NULL && strstr(enclosed, "/./") == NULL &&
           strstr(enclosed, "/../") == NULL;
}

const char *path_in(const char *folder, const char *name) {
    return formatted("%s%s%s", folder, folder[strlen(folder) - 1] == '/' ? "" : "/", name);
}

bool path_exists(const char *path) {
    struct stat status;
    if (lstat(path, &status) == 0)
        return true;
    if (errno != ENOENT)
        fail_system("cannot look at %s", path);
    return false;
}

bool is_folder(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

buffer read_file(const char *path, size_t max_size) {
    FILE *stream = fopen(path, "rbe");
    if (stream == NULL)
        fail_system("cannot read %s", path);
    buffer content = {0};
    char chunk[1 << 16];
    for (size_t size; (size = fread(chunk, 1, sizeof chunk, stream)) > 0;) {
        if (size > max_size - content.size)
            fail("%s is larger than the limit of %zu bytes", path, max_size);
        append_bytes(&content, chunk, size);
    }
    if (ferror(stream))
        fail_system("cannot read %s", path);
    fclose(stream);
    return content;
}

file_list read_folder(const char *folder) {
    char *root = formatted("%s/.", folder);
    FTS *walk = fts_open((char *[]){root, NULL}, FTS_PHYSICAL | FTS_NOCHDIR, NULL);
    if (walk == NULL)
        fail_system("cannot read %s", folder);
    file_list files = {0};
    size_t room = MAX_TOTAL_BYTES;
    for (FTSENT *entry; (entry = fts_read(walk)) != NULL;) {
        if (entry->fts_info == FTS_D || entry->fts_info == FTS_DP)
            continue;
        const char *path = formatted("%s", entry->fts_path + strlen(root) + (entry->fts_level > 0));
        if (entry->fts_errno != 0)
            fail("cannot read %s/%s: %s", folder, path, strerror(entry->fts_errno));
        if (entry->fts_info != FTS_F)
            fail("%s: %s is not a plain file", folder, quoted(path));
        if (files.count == MAX_FILE_COUNT || (size_t)entry->fts_statp->st_size > room)
            fail("%s holds more than %d files or %d bytes", folder, MAX_FILE_COUNT,
                 MAX_TOTAL_BYTES);
        buffer content = read_file(entry->fts_path, room);
        room -= content.size;
        add_file(&files, path, content);
    }
    fts_close(walk);
    sort_files(&files);
    return files;
}

void make_parent_folders(const char *path) {
    for (const char *slash = path; (slash = strchr(slash, '/')) != NULL; slash++) {
        const char *folder = copy_text(path, (size_t)(slash - path));
        if (slash == path || mkdir(folder, 0777) == 0)
            continue;
        int cause = errno == EEXIST ? ENOTDIR : errno;
        if (!is_folder(folder))
            fail("cannot make the folder %s: %s", folder, strerror(cause));
    }
}

void make_folders(const char *path) {
    make_parent_folders(formatted("%s/", path));
}

bool is_program(buffer content) {
    return starts_with(text_of(content), ELFMAG);
}

void write_file(const char *path, buffer content) {
    mode_t mode = is_program(content) ? ACCESSPERMS : DEFFILEMODE;
    int descriptor = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode);
    FILE *stream = descriptor < 0 ? NULL : fdopen(descriptor, "wb");
    if (stream == NULL || fwrite(text_of(content), 1, content.size, stream) != content.size ||
        fflush(stream) != 0 || fsync(fileno(stream)) != 0 || fclose(stream) != 0)
        fail_system("cannot write %s", path);
}

void write_folder(const char *folder, const file_list *files) {
    FOR_EACH(member, files) {
        const char *path = formatted("%s/%s", folder, member->path);
        make_parent_folders(path);
        write_file(path, member->content);
    }
}
