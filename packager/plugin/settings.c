#include "packager/bundle/manifest.h"

#include <fnmatch.h>
#include <unistd.h>

/* In a form that a compiler cannot take for an option, or for a file of options. */
static const char *read_compiler_input(const node *value) {
    const char *path = node_text(value);
    if (access(path_beside(value->where.file, path), R_OK) != 0)
        fail_at(value->where, "cannot read %s: %m", quoted(path));
    while (starts_with(path, "./"))
        path += 1 + strspn(path + 1, "/");
    return *path == '-' || *path == '@' ? formatted("./%s", path) : path;
}

void read_sources(manifest *out, const node *value) {
    node_list items = node_items(value);
    FOR_EACH(item, &items) {
        if (fnmatch("*.c", node_text(item), 0) != 0)
            fail_at(item->where, "the source %s must be a C file, ending in .c",
                    quoted(item->text));
        const char *path = read_compiler_input(item);
        if (contains(&out->plugin.sources, path))
            fail_at(item->where, "%s is listed twice", quoted(item->text));
        LIST_ADD(&out->plugin.sources, path);
    }
}

static const char *read_library(const node *value) {
    const char *name = node_text(value);
    if (strchr(name, '/') != NULL)
        return read_compiler_input(value);
    if (*name == '\0' || *name == '-')
        fail_at(value->where, "%s is not a library; write one as z, libz.a or lib/libz.a",
                quoted(name));
    bool is_file_name = fnmatch("*.@(a|so|so.*)", name, FNM_EXTMATCH) == 0;
    if (is_file_name && access(path_beside(value->where.file, name), F_OK) == 0)
        return read_compiler_input(value);
    return formatted("-l%s%s", is_file_name ? ":" : "", name);
}

void read_libraries(manifest *out, const node *value) {
    node_list items = node_items(value);
    FOR_EACH(item, &items)
        LIST_ADD(&out->plugin.libraries, read_library(item));
}

void read_compilers(manifest *out, const node *value) {
    node_list members = node_members(value);
    FOR_EACH(member, &members) {
        compiler named = {.platform = member->key, .where = member->where};
        node_list words = node_items(member);
        FOR_EACH(word, &words)
            LIST_ADD(&named.words, node_text(word));
        if (named.words.count == 0)
            fail_at(member->where, "%s needs a compiler", quoted(member->key));
        LIST_ADD(&out->plugin.compilers, named);
    }
}

void read_platforms(manifest *out, const node *value) {
    out->plugin.platforms = node_items(value);
}

void read_oldest_glibc(manifest *out, const node *value) {
    if (fnmatch("2.+([0-9])", node_text(value), FNM_EXTMATCH) != 0)
        fail_at(value->where, "'oldest_glibc' must be a version such as 2.17, not %s",
                quoted(value->text));
    out->plugin.oldest_glibc = value;
}
