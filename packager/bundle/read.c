#include "packager/bundle/bundle.h"
#include "packager/support/archives.h"

const char *bundle_title(const bundle *packed) {
    return formatted("%s-%s", packed->name, packed->version);
}

string_list all_jars(const bundle *packed) {
    string_list jars = {0};
    LIST_ADD(&jars, packed->jar);
    FOR_EACH(jar, &packed->team_jars)
        LIST_ADD(&jars, *jar);
    return jars;
}

/* Such as the .DS_Store and ._NAME that macOS leaves. They are no part of a bundle. */
static bool is_hidden(const char *path) {
    return path[0] == '.' || strstr(path, "/.") != NULL;
}

static const file *required_file(const char *origin, const file_list *files, const char *path) {
    const file *found = find_file(files, path);
    if (found == NULL)
        fail("%s is not a whole bundle: %s is missing", origin, path);
    return found;
}

bundle verified_bundle(const char *origin, const file_list *files) {
    const file *sums = required_file(origin, files, CHECKSUMS_FILE);
    checksum_list checksums =
        parse_checksums(formatted("%s/" CHECKSUMS_FILE, origin), sums->content);
    file_list verified = {0};
    LIST_ADD(&verified, *sums);
    FOR_EACH(listed, &checksums) {
        const file *member = required_file(origin, files, listed->path);
        if (!same_text(sha256_of(member->content), listed->sha256))
            fail("%s: %s does not match its checksum; it changed after it was packed", origin,
                 listed->path);
        LIST_ADD(&verified, *member);
    }
    FOR_EACH(member, files) {
        if (!is_hidden(member->path) && find_file(&verified, member->path) == NULL)
            fail("%s: %s is not listed in " CHECKSUMS_FILE, origin, quoted(member->path));
    }
    sort_files(&verified);

    const file *index = required_file(origin, &verified, INDEX_FILE);
    bundle packed = parse_index(formatted("%s/" INDEX_FILE, origin), index->content);
    string_list jars = all_jars(&packed);
    FOR_EACH(jar, &jars)
        required_file(origin, &verified, *jar);
    packed.files = verified;
    return packed;
}

/* The files of the archive's one folder. */
static file_list read_archive(const char *path) {
    buffer archive = read_file(path, MAX_TOTAL_BYTES);
    file_list entries = read_tar(path, text_of(archive), archive.size);
    release(archive.bytes);

    file_list files = {0};
    const char *folder = NULL;
    FOR_EACH(entry, &entries) {
        if (is_hidden(entry->path))
            continue;
        if (folder == NULL)
            folder = formatted("%.*s/", (int)strcspn(entry->path, "/"), entry->path);
        if (!starts_with(entry->path, folder))
            fail("%s is not a bundle: %s is outside its one folder", path, quoted(entry->path));
        add_file(&files, entry->path + strlen(folder), entry->content);
    }
    return files;
}

bundle read_bundle(const char *path) {
    /* Checked first, so that naming the wrong folder does not read all that is in it. */
    if (is_folder(path) && !path_exists(formatted("%s/" CHECKSUMS_FILE, path)))
        fail("%s is not a bundle: it has no " CHECKSUMS_FILE, path);
    file_list files = is_folder(path) ? read_folder(path) : read_archive(path);
    return verified_bundle(path, &files);
}
