#include "packager/support/archives.h"

#include <archive.h>
#include <archive_entry.h>

/* 1980-01-02 UTC. GNU tar warns about files dated 1970. */
enum { TAR_TIME = 315619200 };

static const char *error_of(struct archive *archive) {
    const char *message = archive_error_string(archive);
    return message == NULL ? "it is damaged" : message;
}

static void check_written(struct archive *archive, la_ssize_t status) {
    if (status < ARCHIVE_OK)
        fail("cannot make an archive: %s", error_of(archive));
}

static la_ssize_t collect(struct archive *archive, void *out, const void *bytes, size_t size) {
    (void)archive;
    append_bytes(out, bytes, size);
    return (la_ssize_t)size;
}

static buffer write_files(struct archive *archive, const char *prefix, const file_list *files) {
    buffer out = {0};
    check_written(archive, archive_write_set_bytes_in_last_block(archive, 1));
    check_written(archive, archive_write_open(archive, &out, NULL, collect, NULL));
    FOR_EACH(member, files) {
        struct archive_entry *entry = archive_entry_new();
        archive_entry_set_pathname(entry, formatted("%s%s", prefix, member->path));
        archive_entry_set_mode(entry, AE_IFREG | (is_program(member->content) ? 0755 : 0644));
        archive_entry_set_size(entry, (la_int64_t)member->content.size);
        /* A zip's times are local, so they stay unset. */
        if (archive_format(archive) != ARCHIVE_FORMAT_ZIP)
            archive_entry_set_mtime(entry, TAR_TIME, 0);
        check_written(archive, archive_write_header(archive, entry));
        check_written(archive,
                      archive_write_data(archive, text_of(member->content), member->content.size));
        archive_entry_free(entry);
    }
    check_written(archive, archive_write_close(archive));
    archive_write_free(archive);
    return out;
}

buffer make_zip(const file_list *files) {
    struct archive *archive = archive_write_new();
    check_written(archive, archive_write_set_format_zip(archive));
    /* JarInputStream reads neither stored entries nor zip64, as libarchive writes them. */
    check_written(archive,
                  archive_write_set_options(archive, "zip:compression=deflate,zip:!zip64"));
    return write_files(archive, "", files);
}

string_list zip_entry_names(const char *name, buffer content) {
    struct archive *archive = archive_read_new();
    /* Java reads the directory at the end, which a jar that was cut short lacks. */
    archive_read_support_format_zip_seekable(archive);
    int status = archive_read_open_memory(archive, text_of(content), content.size);
    string_list names = {0};
    struct archive_entry *entry;
    while (status == ARCHIVE_OK || status == ARCHIVE_WARN) {
        status = archive_read_next_header(archive, &entry);
        /* A warning is for a name that the locale cannot spell. */
        if (status == ARCHIVE_OK && archive_entry_pathname(entry) != NULL)
            LIST_ADD(&names, formatted("%s", archive_entry_pathname(entry)));
    }
    const char *cause = formatted("%s", error_of(archive));
    archive_read_free(archive);
    if (status != ARCHIVE_EOF)
        fail("cannot read %s as a jar: %s", name, cause);
    return names;
}

buffer make_tar_gz(const char *folder, const file_list *files) {
    struct archive *archive = archive_write_new();
    check_written(archive, archive_write_set_format_pax_restricted(archive));
    check_written(archive, archive_write_add_filter_gzip(archive));
    check_written(archive, archive_write_set_options(archive, "gzip:!timestamp"));
    return write_files(archive, formatted("%s/", folder), files);
}

static _Noreturn void fail_to_read(const char *name, struct archive *archive) {
    fail("cannot read %s as a .tar.gz: %s", name, error_of(archive));
}

static buffer read_content(const char *name, struct archive *archive) {
    buffer content = {0};
    char chunk[1 << 16];
    for (la_ssize_t size; (size = archive_read_data(archive, chunk, sizeof chunk)) != 0;) {
        if (size < 0)
            fail_to_read(name, archive);
        append_bytes(&content, chunk, (size_t)size);
    }
    return content;
}

static const char *checked_path(const char *name, struct archive_entry *entry) {
    const char *path = archive_entry_pathname(entry);
    if (path == NULL)
        fail("%s: an entry has no name", name);
    if (starts_with(path, "./"))
        path += strlen("./");
    if (!stays_inside(path))
        fail("%s: the path %s leads outside the archive", name, quoted(path));
    if (archive_entry_filetype(entry) != AE_IFREG || archive_entry_hardlink(entry) != NULL)
        fail("%s: %s is not a plain file", name, quoted(path));
    return formatted("%s", path);
}

file_list read_tar(const char *name, const void *bytes, size_t size) {
    struct archive *archive = archive_read_new();
    archive_read_support_filter_gzip(archive);
    archive_read_support_format_tar(archive);
    if (archive_read_open_memory(archive, bytes, size) != ARCHIVE_OK)
        fail_to_read(name, archive);

    file_list files = {0};
    size_t room = MAX_TOTAL_BYTES;
    struct archive_entry *entry;
    for (int status; (status = archive_read_next_header(archive, &entry)) != ARCHIVE_EOF;) {
        if (status != ARCHIVE_OK)
            fail_to_read(name, archive);
        size_t entry_size = (size_t)archive_entry_size(entry);
        if (archive_file_count(archive) > MAX_FILE_COUNT || entry_size > room)
            fail("%s holds more than %d files or %d bytes", name, MAX_FILE_COUNT, MAX_TOTAL_BYTES);
        room -= entry_size;
        if (archive_entry_filetype(entry) == AE_IFDIR)
            continue;
        const char *path = checked_path(name, entry);
        if (find_file(&files, path) != NULL)
            fail("%s holds %s twice", name, quoted(path));
        add_file(&files, path, read_content(name, archive));
    }
    archive_read_free(archive);
    sort_files(&files);
    return files;
}
