#include "packager/bundle/plan.h"

#include "packager/bundle/names.h"

#include <stdlib.h>

/* Its functions read files and open connections as the server, so they are packed only by name. */
static const char external_family[] = "external";

static void check_mentions(const mention_list *mentions, const string_list *known) {
    FOR_EACH(named, mentions) {
        if (!contains(known, named->name))
            fail_at(named->where, "no function or family is named %s%s", quoted(named->name),
                    suggestion(named->name, known));
    }
}

static bool is_mentioned(const kiln_listing *listing, const mention_list *mentions) {
    FOR_EACH(named, mentions) {
        if (is_chosen_by(listing, named->name))
            return true;
        if (same_text(named->name, "all") && !same_text(listing->family, external_family))
            return true;
    }
    return false;
}

static catalogue choose_functions(const manifest *wanted, const catalogue *available) {
    string_list known = function_and_family_names(available);
    LIST_ADD(&known, "all");
    check_mentions(&wanted->functions, &known);
    check_mentions(&wanted->exclude, &known);

    catalogue chosen = {0};
    size_t asked_for = 0;
    FOR_EACH(listing, available) {
        if (is_mentioned(listing, &wanted->exclude))
            continue;
        bool is_asked_for = is_mentioned(listing, &wanted->functions);
        asked_for += is_asked_for;
        if (is_asked_for || same_text(listing->function->name, VERSION_FUNCTION))
            LIST_ADD(&chosen, *listing);
    }
    if (asked_for == 0 && wanted->jars.count == 0)
        fail_at(wanted->exclude.count > 0 ? wanted->exclude.items[0].where : wanted->where,
                "'exclude' leaves no function in the bundle");
    return chosen;
}

static void check_renamings(const manifest *wanted, const catalogue *available,
                            const catalogue *chosen) {
    string_list known = function_names(available);
    string_list packed = function_names(chosen);
    FOR_EACH(renamed, &wanted->renamings) {
        mention from = renamed->from;
        if (!contains(&known, from.name))
            fail_at(from.where, "no function is named %s%s", quoted(from.name),
                    suggestion(from.name, &known));
        if (!contains(&packed, from.name))
            fail_at(from.where, "%s is renamed, but is not in the bundle", quoted(from.name));
    }
}

/* The name that the manifest gives it, with the place to blame for that name. */
static mention given_name(const manifest *wanted, const char *name) {
    FOR_EACH(renamed, &wanted->renamings) {
        if (same_text(renamed->from.name, name))
            return (mention){renamed->to, renamed->from.where};
    }
    /* Not kiln_kiln_version. */
    if (same_text(name, VERSION_FUNCTION) && same_text(wanted->prefix.name, SAFE_PREFIX))
        return (mention){name, wanted->prefix.where};
    return (mention){formatted("%s%s", wanted->prefix.name, name), wanted->prefix.where};
}

/* kiln.BUNDLE.CamelCase, whatever the function is registered as. */
static const char *class_name_of(const manifest *wanted, const kiln_function *function) {
    buffer out = {0};
    append_format(&out, "kiln.%s.", replace_all(wanted->name, "-", "_"));
    string_list words = split(function->name, "_");
    FOR_EACH(word, &words)
        append_format(&out, "%c%s", kiln_to_capital(**word), *word + 1);
    return out.bytes;
}

typedef struct claim {
    registration entry;
    place where;
} claim;

typedef LIST_OF(claim) claim_list;

static const char *title_of(const registration *entry) {
    return same_text(entry->kind, "java") ? entry->class_name : entry->function;
}

static void add_claim(claim_list *claims, registration entry, place where) {
    checked_identifier(where, "the function name", entry.name);
    FOR_EACH(earlier, claims) {
        if (!same_text(earlier->entry.name, entry.name))
            continue;
        /* A function may be renamed to one of its own aliases. */
        if (same_text(earlier->entry.class_name, entry.class_name))
            return;
        fail_at(where.line >= earlier->where.line ? where : earlier->where,
                "%s and %s would both be registered as %s", title_of(&earlier->entry),
                title_of(&entry), quoted(entry.name));
    }
    LIST_ADD(claims, (claim){entry, where});
}

/* Returns the name that works on every engine. */
static const char *claim_name(claim_list *claims, registration entry, mention given) {
    if (is_reserved_word(given.name))
        fail_at(given.where, "%s is a reserved word in Hive or Spark; rename %s to something else",
                quoted(given.name), entry.function);
    entry.name = given.name;
    entry.engines = EVERY_ENGINE & ~engines_with_built_in(given.name);
    if (entry.engines != 0)
        add_claim(claims, entry, given.where);
    if (entry.engines == EVERY_ENGINE)
        return entry.name;

    entry.name = formatted(SAFE_PREFIX "%s", given.name);
    entry.engines = EVERY_ENGINE;
    add_claim(claims, entry, given.where);
    return entry.name;
}

static void claim_java_names(claim_list *claims, const manifest *wanted) {
    FOR_EACH(jar, &wanted->jars) {
        FOR_EACH(function, &jar->functions) {
            registration entry = {.function = function->name.name,
                                  .kind = "java",
                                  .class_name = function->class_name};
            claim_name(claims, entry, function->name);
        }
    }
}

plan make_plan(const manifest *wanted, const catalogue *available) {
    catalogue chosen = choose_functions(wanted, available);
    check_renamings(wanted, available, &chosen);

    plan planned = {.manifest = wanted};
    claim_list claims = {0};
    FOR_EACH(listing, &chosen) {
        const kiln_function *function = listing->function;
        planned_function added = {*listing, .class_name = class_name_of(wanted, function)};
        registration entry = {.function = function->name,
                              .kind = role_name(function),
                              .class_name = added.class_name};
        string_list names = names_of(function);
        FOR_EACH(name, &names) {
            const char *portable_name = claim_name(&claims, entry, given_name(wanted, *name));
            if (name == names.items)
                added.portable_name = portable_name;
        }
        LIST_ADD(&planned.functions, added);
    }
    claim_java_names(&claims, wanted);
    FOR_EACH(made, &claims)
        LIST_ADD(&planned.registrations, made->entry);
    if (planned.registrations.count > 0)
        qsort(planned.registrations.items, claims.count, sizeof(registration), compare_strings);
    return planned;
}
