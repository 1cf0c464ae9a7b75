#include "packager/jar/jar.h"

#include "packager/support/archives.h"

/* A line may have 72 bytes, and goes on after a line break and a space. */
static void append_attribute(buffer *out, const char *name, const char *value) {
    enum { LINE_BYTES = 70 };
    const char *line = formatted("%s: %s", name, value);
    for (size_t start = 0; start < strlen(line); start += LINE_BYTES)
        append_format(out, "%s%.*s\r\n", start == 0 ? "" : " ", LINE_BYTES, line + start);
}

static buffer jar_manifest(const manifest *wanted) {
    buffer out = {0};
    append_attribute(&out, "Manifest-Version", "1.0");
    append_attribute(&out, "Created-By", "kiln " PACKAGE_VERSION);
    append_attribute(&out, "Implementation-Title", wanted->name);
    append_attribute(&out, "Implementation-Version", wanted->version);
    append(&out, "\r\n");
    return out;
}

static void add_class(file_list *entries, const class_context *context,
                      const kiln_function *function, const char *class_name) {
    file made = make_hive_class(context, function, class_name);
    if (find_file(entries, made.path) != NULL)
        fail("%s and another function both need the class %s", function->name, class_name);
    LIST_ADD(entries, made);
}

buffer make_jar(const plan *planned, file_list *runtime) {
    const manifest *wanted = planned->manifest;
    class_context context = {.bridge_package = relocate_runtime(runtime),
                             .bundle = formatted("%s %s", wanted->name, wanted->version)};
    FOR_EACH(packed, &planned->functions) {
        const kiln_function *function = packed->listing.function;
        add_class(runtime, &context, function, packed->class_name);
        add_pig_classes(runtime, &context, function, packed->class_name);
        for (size_t i = 0; i < KILN_MAX_NAMES && function->brickhouse[i] != NULL; i++) {
            if (wanted->brickhouse_classes)
                add_class(runtime, &context, function, function->brickhouse[i]);
        }
    }
    sort_files(runtime);

    /* JarInputStream finds the manifest only at the front. */
    file_list entries = {0};
    add_file(&entries, "META-INF/MANIFEST.MF", jar_manifest(wanted));
    FOR_EACH(entry, runtime)
        LIST_ADD(&entries, *entry);
    return make_zip(&entries);
}
