#include "packager/snippets/template.h"

#include "packager/support/embedded.h"

#define FOLDER "bootstrap/"
#define DIVIDER "\n---"

static template_part make_part(const char *file_name, const char *text) {
    const char *dot = strchr(file_name, '.');
    if (dot == NULL)
        fail("the template part %s has no extension", quoted(file_name));
    const char *end = strstr(text, DIVIDER);
    return (template_part){.name = copy_text(file_name, (size_t)(dot - file_name)),
                           .language = dot + 1,
                           .text = end == NULL ? text : copy_text(text, (size_t)(end + 1 - text))};
}

static platform parse_template(const file *source) {
    const char *content = text_of(source->content);
    const char *divider = strstr(content, DIVIDER "\n");
    if (divider == NULL)
        fail("%s has no line '---' after its header", source->path);
    buffer header = {0};
    append_bytes(&header, content, (size_t)(divider - content));
    platform parsed = {.header = parse_document(source->path, header)};

    const char *text = divider + strlen(DIVIDER "\n");
    LIST_ADD(&parsed.parts, make_part(basename(source->path), text));
    parsed.name = parsed.parts.items[0].name;
    while ((divider = strstr(text, DIVIDER " ")) != NULL) {
        const char *title = divider + strlen(DIVIDER " ");
        text = strchrnul(title, '\n');
        LIST_ADD(&parsed.parts, make_part(copy_text(title, (size_t)(text - title)), text + 1));
    }
    return parsed;
}

platform_list all_platforms(void) {
    platform_list platforms = {0};
    FOR_EACH(resource, resource_files()) {
        if (same_text(resource->path, formatted(FOLDER "%s", basename(resource->path))) &&
            !same_text(resource->path, FOLDER "README.md"))
            LIST_ADD(&platforms, parse_template(resource));
    }
    return platforms;
}

static const char *included(const char *name, const deployment *target) {
    const file *shared = find_file(resource_files(), formatted(FOLDER "shared/%s", name));
    if (shared == NULL)
        fail("the template for %s includes %s, which is missing", target->platform->name, name);
    return fill_template(text_of(shared->content), target);
}

const char *fill_template(const char *text, const deployment *target) {
    buffer out = {0};
    for (const char *start; (start = strstr(text, "{{")) != NULL;) {
        const char *end = strstr(start, "}}");
        if (end == NULL)
            fail("the template for %s has '{{' with no '}}'", target->platform->name);
        append_bytes(&out, text, (size_t)(start - text));
        const char *field = copy_text(start + 2, (size_t)(end - start) - 2);
        const char *value =
            starts_with(field, "> ") ? included(field + 2, target) : field_value(field, target);
        append(&out, value);
        text = end + 2;
        /* A field of whole lines, or of none, brings its own line breaks. */
        if (*text == '\n' && (*value == '\0' || value[strlen(value) - 1] == '\n'))
            text++;
    }
    append(&out, text);
    return text_of(out);
}
