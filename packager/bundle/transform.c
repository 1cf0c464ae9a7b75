#include "packager/bundle/transform.h"

#include "core/plugin.h"
#include "hosts/stream/appendix.h"
#include "packager/jar/natives.h"

typedef LIST_OF(kiln_offered) offered_list;

/* Registrations that match no function are those of the team's jars. */
static offered_list offered_by(const plan *planned, bool wants_own) {
    offered_list offered = {0};
    FOR_EACH(entry, &planned->registrations) {
        FOR_EACH(packed, &planned->functions) {
            bool is_own = same_text(packed->listing.family, KILN_PLUGIN_FAMILY);
            if (is_own == wants_own && same_text(packed->class_name, entry->class_name))
                LIST_ADD(&offered, (kiln_offered){entry->name, entry->function});
        }
    }
    return offered;
}

kiln_offer offer_of(const plan *planned) {
    offered_list offered = offered_by(planned, false);
    offered_list own = offered_by(planned, true);
    FOR_EACH(entry, &own)
        LIST_ADD(&offered, *entry);
    const char *title = formatted("%s %s", planned->manifest->name, planned->manifest->version);
    return (kiln_offer){title, offered.items, offered.count};
}

/* Empty if there is none. */
static buffer plugin_for(const plan *planned, const char *platform) {
    FOR_EACH(member, &planned->plugin) {
        if (is_native_library(member) && strstr(member->path, formatted("/%s/", platform)) != NULL)
            return member->content;
    }
    return (buffer){0};
}

static void append_terminated(buffer *out, const char *text) {
    append_bytes(out, text, strlen(text) + 1);
}

static buffer with_appendix(buffer program, const plan *planned, const char *platform) {
    buffer plugin = plugin_for(planned, platform);
    kiln_offer offer = offer_of(planned);
    buffer texts = {0};
    append_terminated(&texts, offer.bundle);
    for (size_t i = 0; i < offer.count; i++) {
        append_terminated(&texts, offer.items[i].name);
        append_terminated(&texts, offer.items[i].function);
    }
    stream_footer footer = {.plugin_size = plugin.size,
                            .texts_size = texts.size,
                            .own_count = offered_by(planned, true).count};
    memcpy(footer.mark, STREAM_APPENDIX_MARK, sizeof footer.mark);

    append_bytes(&program, text_of(plugin), plugin.size);
    append_bytes(&program, texts.bytes, texts.size);
    append_bytes(&program, &footer, sizeof footer);
    return program;
}

void add_transform_programs(bundle *packed, const plan *planned, file_list *runtime) {
    file_list others = {0};
    FOR_EACH(member, runtime) {
        if (!starts_with(member->path, "transform/")) {
            LIST_ADD(&others, *member);
            continue;
        }
        const char *platform = split(member->path, "/").items[1];
        add_file(&packed->files, formatted("transform/%s/%s-transform", platform, packed->name),
                 with_appendix(member->content, planned, platform));
    }
    *runtime = others;
}
