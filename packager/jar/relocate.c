#include "packager/jar/class_file.h"
#include "packager/jar/jar.h"
#include "packager/jar/natives.h"

#include <fnmatch.h>

#define BRIDGE_PACKAGE "kiln/bridge"
#define NATIVE_CLASS "/CallSite"

enum { HASH_DIGITS = 16, CLASS_NAME_SLOT = 96 };

static const char *relocated_text(const char *text, const void *suffix) {
    if (strstr(text, "bridge") == NULL)
        return text;
    text = replace_all(text, "kiln/bridge", formatted("kiln/bridge%s", (const char *)suffix));
    return replace_all(text, "kiln.bridge", formatted("kiln.bridge%s", (const char *)suffix));
}

/* The library has the name of the class to bind in one zero-padded slot. */
static void relocate_library(file *library, const char *package) {
    static const char slot[CLASS_NAME_SLOT] = BRIDGE_PACKAGE NATIVE_CLASS;
    char *start = library->content.bytes;
    size_t size = library->content.size;
    char *found = memmem(start, size, slot, sizeof slot);
    if (found == NULL)
        fail("%s has no slot for the name of its class", library->path);
    const char *name = formatted("%s" NATIVE_CLASS, package);
    memcpy(found, name, strlen(name) + 1);
    if (memmem(start, size, slot, sizeof slot) != NULL)
        fail("%s has more than one slot for the name of its class", library->path);
}

const char *relocate_runtime(file_list *runtime) {
    const char *suffix = formatted("_%.*s", HASH_DIGITS, sha256_of(make_checksums(runtime)));
    const char *package = relocated_text(BRIDGE_PACKAGE, suffix);
    FOR_EACH(member, runtime) {
        if (fnmatch("*.class", member->path, 0) == 0)
            member->content = rewrite_class_strings(member, relocated_text, suffix);
        else if (is_native_library(member) && same_text(basename(member->path), "libkiln.so"))
            relocate_library(member, package);
        member->path = relocated_text(member->path, suffix);
    }
    return package;
}
