/* The manifest's `jars`: Java that a team already has, shipped as it is. */
#include "packager/bundle/names.h"
#include "packager/bundle/plan.h"
#include "packager/support/archives.h"

/* Hive skips a download whose file name the session already has, so the name has the version. */
static const char *path_in_bundle(const bundle *packed, const team_jar *jar) {
    const char *name = checked_jar_name(jar->where, basename(jar->path));
    const char *path = formatted("jars/%s-%s", bundle_title(packed), name);
    if (contains(&packed->team_jars, path))
        fail_at(jar->where, "two jars are named %s", name);
    return path;
}

typedef struct jar_listing {
    const char *name;
    string_list entries;
} jar_listing;

typedef LIST_OF(jar_listing) jar_listing_list;

/* With a class in two jars, which one a session loads would depend on the platform. */
static void check_class(const java_function *function, const jar_listing *own,
                        const jar_listing_list *listings) {
    const char *entry = formatted("%s.class", replace_all(function->class_name, ".", "/"));
    if (!contains(&own->entries, entry))
        fail_at(function->name.where, "%s has no class %s", own->name, function->class_name);
    FOR_EACH(other, listings) {
        if (other != own && contains(&other->entries, entry))
            fail_at(function->name.where, "the class %s is in both %s and %s", function->class_name,
                    own->name, other->name);
    }
}

void add_team_jars(bundle *packed, const manifest *wanted) {
    if (wanted->jars.count == 0)
        return;
    jar_listing_list listings = {0};
    FOR_EACH(jar, &wanted->jars) {
        const char *path = path_in_bundle(packed, jar);
        buffer content = read_file(jar->path, MAX_TOTAL_BYTES);
        LIST_ADD(&listings, (jar_listing){jar->path, zip_entry_names(jar->path, content)});
        LIST_ADD(&packed->team_jars, path);
        add_file(&packed->files, path, content);
    }
    buffer own_jar = find_file(&packed->files, packed->jar)->content;
    LIST_ADD(&listings, (jar_listing){packed->jar, zip_entry_names(packed->jar, own_jar)});

    FOR_EACH(jar, &wanted->jars) {
        FOR_EACH(function, &jar->functions)
            check_class(function, &listings.items[jar - wanted->jars.items], &listings);
    }
}
