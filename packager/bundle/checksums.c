#include "packager/bundle/bundle.h"
#include "packager/bundle/names.h"

enum { SHA256_DIGITS = 64 };

static const char separator[] = "  ";

buffer make_checksums(const file_list *files) {
    buffer out = {0};
    FOR_EACH(member, files)
        append_format(&out, "%s%s%s\n", sha256_of(member->content), separator, member->path);
    return out;
}

checksum_list parse_checksums(const char *name, buffer content) {
    checksum_list checksums = {0};
    place where = {name, 0};
    if (strlen(text_of(content)) != content.size)
        fail_at(where, "this is not a text file");
    for (const char *rest = text_of(content); *rest != '\0';) {
        const char *line = copy_text(rest, strcspn(rest, "\n"));
        rest += strlen(line) + (rest[strlen(line)] == '\n');
        if (++where.line > MAX_FILE_COUNT)
            fail_at(where, "more than %d files are listed", MAX_FILE_COUNT);
        if (strspn(line, DIGITS "abcdef") != SHA256_DIGITS ||
            !starts_with(line + SHA256_DIGITS, separator))
            fail_at(where, "expected a SHA-256 checksum, two spaces and a path");
        const char *path = checked_bundle_path(where, line + SHA256_DIGITS + strlen(separator));
        if (find_checksum(&checksums, path) != NULL)
            fail_at(where, "%s is listed twice", path);
        LIST_ADD(&checksums, (checksum){path, copy_text(line, SHA256_DIGITS)});
    }
    return checksums;
}

const checksum *find_checksum(const checksum_list *checksums, const char *path) {
    FOR_EACH(listed, checksums) {
        if (same_text(listed->path, path))
            return listed;
    }
    return NULL;
}
