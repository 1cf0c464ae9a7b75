#include "packager/stores/published.h"

#include "packager/stores/progress.h"
#include "packager/stores/publish.h"

#include <stdlib.h>

/* 1.9 comes before 1.10, and 2.0-rc1 before 2.0. */
static int compare_versions(const void *a, const void *b) {
    const char *first = *(const char *const *)a;
    const char *second = *(const char *const *)b;
    char *first_release = copy_text(first, strcspn(first, "-"));
    char *second_release = copy_text(second, strcspn(second, "-"));
    int order = strverscmp(first_release, second_release);
    release(first_release);
    release(second_release);
    if (order == 0)
        order = (strchr(second, '-') != NULL) - (strchr(first, '-') != NULL);
    return order != 0 ? order : strverscmp(first, second);
}

/* Those that could be a bundle's name or version, in order. */
static string_list subfolders(const store *source, const char *path,
                              int (*compare)(const void *, const void *)) {
    string_list all = source->list(source, path).folders;
    string_list names = {0};
    FOR_EACH(name, &all) {
        if (**name != '.' && is_made_of(*name, LETTERS DIGITS "._-"))
            LIST_ADD(&names, *name);
    }
    if (names.count > 0)
        qsort(names.items, names.count, sizeof *names.items, compare);
    return names;
}

static bool is_claimed(const store *source, const char *folder) {
    buffer claim = {0};
    return source->read(source, formatted("%s" CLAIM_FILE, folder), &claim);
}

static void add_versions(version_list *found, const store *source, const char *name) {
    string_list versions = subfolders(source, name, compare_versions);
    FOR_EACH(version, &versions) {
        const char *path = formatted("%s/%s", name, *version);
        buffer sums = {0};
        if (!source->read(source, formatted("%s/" CHECKSUMS_FILE, path), &sums)) {
            if (is_claimed(source, formatted("%s/", path)))
                note("The upload of %s %s has not finished.", name, *version);
        } else if (strstr(text_of(sums), "  " INDEX_FILE "\n") != NULL) {
            LIST_ADD(found,
                     (published_version){name, *version, url_in(source, path), sha256_of(sums)});
        }
    }
}

version_list published_versions(const store *source, const char *name) {
    string_list names = {0};
    if (name != NULL)
        LIST_ADD(&names, name);
    else
        names = subfolders(source, "", compare_strings);
    version_list found = {0};
    FOR_EACH(each, &names)
        add_versions(&found, source, *each);
    return found;
}

/* Adds what SHA256SUMS does not list, unread, for verified_bundle to judge. */
static void add_unlisted(file_list *files, const store *source) {
    string_list folders = {0};
    LIST_ADD(&folders, "");
    for (size_t i = 0; i < folders.count; i++) {
        const char *prefix = i == 0 ? "" : formatted("%s/", folders.items[i]);
        folder_entries entries = source->list(source, folders.items[i]);
        if (files->count + entries.files.count + folders.count > 2 * MAX_FILE_COUNT)
            fail("%s holds more than %d files", url_in(source, ""), MAX_FILE_COUNT);
        FOR_EACH(name, &entries.folders)
            LIST_ADD(&folders, formatted("%s%s", prefix, *name));
        FOR_EACH(name, &entries.files) {
            const char *path = formatted("%s%s", prefix, *name);
            if (find_file(files, path) == NULL)
                add_file(files, path, (buffer){0});
        }
    }
}

bundle download_bundle(const store *source) {
    const char *url = url_in(source, "");
    buffer sums = {0};
    if (!source->read(source, CHECKSUMS_FILE, &sums)) {
        if (is_claimed(source, ""))
            fail("the upload to %s has not finished; run it again", url);
        fail("nothing is published at %s; a version's URL ends in /NAME/VERSION", url);
    }

    checksum_list checksums = parse_checksums(url_in(source, CHECKSUMS_FILE), sums);
    file_list files = {0};
    add_file(&files, CHECKSUMS_FILE, sums);
    size_t total_size = 0;
    for (size_t i = 0; i < checksums.count; i++) {
        const char *path = checksums.items[i].path;
        buffer content = {0};
        start_progress(path, i + 1, checksums.count);
        bool is_there = source->read(source, path, &content);
        finish_progress(is_there ? "read" : "missing");
        if (is_there)
            add_file(&files, path, content);
        total_size += content.size;
        if (total_size > MAX_TOTAL_BYTES)
            fail("%s holds more than %d bytes", url, MAX_TOTAL_BYTES);
    }
    add_unlisted(&files, source);
    return verified_bundle(url, &files);
}
