/*
 * The first file written is a claim, which holds the bundle's checksums. Whoever makes it owns the
 * version, so racing uploads cannot mix. The last is SHA256SUMS, which marks the version as
 * published. No file is ever replaced, so running an interrupted upload again finishes it.
 */
#include "packager/stores/publish.h"

#include "packager/stores/progress.h"

location published_location(location root, const bundle *packed) {
    return location_below(root, formatted("%s/%s", packed->name, packed->version));
}

file_list publication_order(const bundle *packed) {
    const file *sums = find_file(&packed->files, CHECKSUMS_FILE);
    file_list ordered = {0};
    FOR_EACH(member, &packed->files) {
        if (member != sums)
            LIST_ADD(&ordered, *member);
    }
    LIST_ADD(&ordered, *sums);
    return ordered;
}

typedef enum outcome { ABSENT, WRITTEN, ALREADY_THERE, DIFFERENT } outcome;

static outcome compare(const store *destination, const char *path, buffer content) {
    buffer present = {0};
    outcome result = ABSENT;
    if (destination->read(destination, path, &present))
        result = same_bytes(present, content) ? ALREADY_THERE : DIFFERENT;
    release(present.bytes);
    return result;
}

static outcome put(const store *destination, const char *path, buffer content) {
    outcome result = compare(destination, path, content);
    if (result != ABSENT)
        return result;
    if (destination->create(destination, path, content))
        return WRITTEN;
    /* A rival wrote it, or an attempt of ours whose answer was lost. */
    result = compare(destination, path, content);
    if (result == ABSENT)
        fail("%s was removed during the upload; run it again", url_in(destination, path));
    return result == DIFFERENT ? DIFFERENT : WRITTEN;
}

static void claim(const store *destination, buffer checksums) {
    const char *url = location_text(destination->root);
    outcome published = compare(destination, CHECKSUMS_FILE, checksums);
    if (published == DIFFERENT)
        fail("%s is already published with different content, and a published version never "
             "changes; give the bundle a new version",
             url);
    if (published == ALREADY_THERE)
        return;
    if (put(destination, CLAIM_FILE, checksums) == DIFFERENT)
        fail("an upload of different content to %s has already begun; give the bundle a new "
             "version",
             url);
    /* Some S3 stores overwrite whatever they are told. Claiming twice finds them out. */
    if (!destination->options.is_single_writer &&
        destination->create(destination, CLAIM_FILE, checksums))
        fail("the store at %s ignores conditions on writes, " SINGLE_WRITER_ADVICE, url);
}

size_t publish(const bundle *packed, const store *destination) {
    claim(destination, find_file(&packed->files, CHECKSUMS_FILE)->content);
    file_list files = publication_order(packed);
    size_t written = 0;
    for (size_t i = 0; i < files.count; i++) {
        const file *member = &files.items[i];
        start_progress(member->path, i + 1, files.count);
        outcome result = put(destination, member->path, member->content);
        if (result == DIFFERENT)
            fail("%s is already there with different content, and kiln replaces nothing; "
                 "give the bundle a new version",
                 url_in(destination, member->path));
        finish_progress(result == WRITTEN ? "uploaded" : "already there");
        written += result == WRITTEN;
    }
    return written;
}
