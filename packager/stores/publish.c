/*
 * The first file written is a claim, which holds the bundle's checksums. Whoever makes it owns the
 * version, so racing uploads cannot mix. The last is SHA256SUMS, which marks the version as
 * published. No file is ever replaced, so running an interrupted upload again finishes it.
 */
#include "packager/stores/publish.h"

#define CLAIM_FILE ".claim"

location published_location(location root, const bundle *packed) {
    return location_below(root, formatted("%s/%s", packed->name, packed->version));
}

typedef enum outcome { WRITTEN, ALREADY_THERE, DIFFERENT } outcome;

static outcome put(const store *destination, const char *path, buffer content) {
    if (destination->create(destination, path, content))
        return WRITTEN;
    buffer present = {0};
    if (!destination->read(destination, path, &present))
        fail("%s/%s was removed during the upload; run it again", location_text(destination->root),
             path);
    bool is_same = same_bytes(present, content);
    release(present.bytes);
    return is_same ? ALREADY_THERE : DIFFERENT;
}

static bool put_member(const store *destination, const file *member) {
    outcome result = put(destination, member->path, member->content);
    if (result == DIFFERENT)
        fail("%s/%s is already there with different content, and kiln replaces nothing; "
             "give the bundle a new version",
             location_text(destination->root), member->path);
    return result == WRITTEN;
}

size_t publish(const bundle *packed, const store *destination) {
    const char *url = location_text(destination->root);
    const file *sums = find_file(&packed->files, CHECKSUMS_FILE);
    buffer published = {0};
    if (destination->read(destination, CHECKSUMS_FILE, &published)) {
        if (!same_bytes(published, sums->content))
            fail("%s is already published with different content, and a published version never "
                 "changes; give the bundle a new version",
                 url);
    } else if (put(destination, CLAIM_FILE, sums->content) == DIFFERENT) {
        fail("an upload of different content to %s has already begun; give the bundle a new "
             "version",
             url);
    }

    size_t written = 0;
    FOR_EACH(member, &packed->files) {
        if (member != sums)
            written += put_member(destination, member);
    }
    return written + put_member(destination, sums);
}
