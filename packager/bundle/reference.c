#include "packager/bundle/plan.h"
#include "packager/catalogue/page.h"

static void append_other_names(buffer *out, const plan *planned, const planned_function *packed) {
    string_list others = {0};
    FOR_EACH(entry, &planned->registrations) {
        if (!same_text(entry->class_name, packed->class_name) ||
            same_text(entry->name, packed->portable_name))
            continue;
        string_list engines = engine_names(entry->engines);
        if (entry->engines == EVERY_ENGINE)
            LIST_ADD(&others, formatted("`%s`", entry->name));
        else
            LIST_ADD(&others, formatted("`%s` (on %s)", entry->name, join(&engines, ", ")));
    }
    if (others.count > 0)
        append_format(out, " Also named %s.", join(&others, ", "));
}

static void append_page(buffer *out, const plan *planned, const planned_function *packed) {
    const kiln_function *function = packed->listing.function;
    const char *name = packed->portable_name;
    append_format(out, "\n## %s\n\n%s\n%s\n\n%s\n", name, signature_lines(function, name, "    "),
                  function->doc, example_lines(function, name, "    "));
    append_format(out, "Class `%s`.", packed->class_name);
    append_other_names(out, planned, packed);
    append(out, "\n");
}

buffer make_reference(const plan *planned) {
    buffer out = {0};
    append_format(&out, "# Functions in %s %s\n\n", planned->manifest->name,
                  planned->manifest->version);
    append(&out, "| function | kind | family | does |\n| --- | --- | --- | --- |\n");
    FOR_EACH(packed, &planned->functions) {
        const kiln_function *function = packed->listing.function;
        append_format(&out, "| [`%s`](#%s) | %s | %s | %s |\n", packed->portable_name,
                      packed->portable_name, role_name(function), packed->listing.family,
                      replace_all(summary_of(function), "|", "\\|"));
    }
    FOR_EACH(packed, &planned->functions)
        append_page(&out, planned, packed);
    FOR_EACH(entry, &planned->registrations) {
        if (same_text(entry->kind, "java") && entry->engines == EVERY_ENGINE)
            append_format(&out, "\n## %s\n\nClass `%s`, from one of the jars in jars/.\n",
                          entry->name, entry->class_name);
    }
    return out;
}
