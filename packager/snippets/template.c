#include "packager/snippets/template.h"

#include "packager/bundle/scripts.h"
#include "packager/stores/publish.h"
#include "packager/support/embedded.h"

static template parse_template(const file *source) {
    static const char divider[] = "\n---\n";
    const char *content = text_of(source->content);
    const char *end = strstr(content, divider);
    if (end == NULL)
        fail("%s has no line '---' after its header", source->path);
    buffer header = {0};
    append_bytes(&header, content, (size_t)(end - content));
    const char *name = basename(source->path);
    return (template){.platform = copy_text(name, strcspn(name, ".")),
                      .header = parse_document(source->path, header),
                      .text = end + strlen(divider)};
}

template_list all_templates(void) {
    template_list templates = {0};
    FOR_EACH(resource, resource_files()) {
        if (starts_with(resource->path, "bootstrap/"))
            LIST_ADD(&templates, parse_template(resource));
    }
    return templates;
}

/* Hive's ADD JAR has no quoting at all, so a URL may hold only what is plain text everywhere. */
static const char *script_url(location where) {
    const char *url = location_text(where);
    const char *unsafe = url + strspn(url, LETTERS DIGITS "/._-:=@+~");
    if (*unsafe != '\0')
        fail("%s cannot stand in a script: use only ASCII letters, digits and '/._-:=@+~'",
             quoted(url));
    if (strstr(url, "--") != NULL)
        fail("%s cannot stand in a script: Hive takes '--' for a comment", quoted(url));
    return url;
}

/* A field stands on a line of the template, which has its own line break. */
static const char *without_last_break(buffer lines) {
    return copy_text(text_of(lines), lines.size > 0 ? lines.size - 1 : 0);
}

static const char *field_value(const char *field, const bundle *packed, location folder) {
    if (same_text(field, "jar_url"))
        return script_url(location_below(folder, packed->jar));
    if (same_text(field, "hive_functions"))
        return without_last_break(create_statements(&packed->registrations, EVERY_HIVE));
    fail("a template has the unknown field {{%s}}", field);
}

const char *fill_template(const template *chosen, const bundle *packed, location root) {
    location folder = published_location(root, packed);
    buffer out = {0};
    const char *rest = chosen->text;
    for (const char *start; (start = strstr(rest, "{{")) != NULL;) {
        const char *end = strstr(start, "}}");
        if (end == NULL)
            fail("the template for %s has '{{' with no '}}'", chosen->platform);
        const char *field = start + strlen("{{");
        append_bytes(&out, rest, (size_t)(start - rest));
        append(&out, field_value(copy_text(field, (size_t)(end - field)), packed, folder));
        rest = end + strlen("}}");
    }
    append(&out, rest);
    return out.bytes;
}
