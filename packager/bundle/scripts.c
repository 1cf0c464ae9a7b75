#include "packager/bundle/scripts.h"

buffer create_statements(const registration_list *registrations, engine_set engines) {
    /* Spark fails to create a function twice without OR REPLACE, which Hive cannot parse. */
    const char *verb = (engines & EVERY_SPARK) != 0 ? "CREATE OR REPLACE" : "CREATE";
    buffer out = {0};
    FOR_EACH(entry, registrations) {
        if (is_free_on(entry, engines))
            append_format(&out, "%s TEMPORARY FUNCTION %s AS '%s';\n", verb, entry->name,
                          entry->class_name);
    }
    return out;
}

buffer drop_statements(const registration_list *registrations, engine_set engines) {
    buffer out = {0};
    FOR_EACH(entry, registrations) {
        if (is_free_on(entry, engines))
            append_format(&out, "DROP TEMPORARY FUNCTION IF EXISTS %s;\n", entry->name);
    }
    return out;
}

void add_scripts(bundle *packed) {
    const registration_list *all = &packed->registrations;
    add_file(&packed->files, "create-functions.hql", create_statements(all, EVERY_HIVE));
    add_file(&packed->files, "scripts/drop-functions.hql", drop_statements(all, EVERY_HIVE));
    add_file(&packed->files, "scripts/define.pig", define_statements(all));

    string_list names = engine_names(EVERY_HIVE | EVERY_SPARK);
    FOR_EACH(name, &names) {
        engine_set engine = engine_named(*name);
        const char *extension = (engine & EVERY_SPARK) != 0 ? "sql" : "hql";
        add_file(&packed->files, formatted("scripts/create-%s.%s", *name, extension),
                 create_statements(all, engine));
        add_file(&packed->files, formatted("scripts/drop-%s.%s", *name, extension),
                 drop_statements(all, engine));
    }
}
