/*
 * Writes what javac would make of this, with @Nondeterministic where that is so:
 *
 *     public class Nvl2 extends ScalarFunction {
 *         public Nvl2() { super("nvl2", "NAME VERSION"); }
 *         public Nvl2(String[] constants) { super("nvl2", "NAME VERSION", constants); }
 *     }
 */
#include "packager/jar/function_class.h"

/* Pig makes an aggregate's stages from a class name and the DEFINE's constants alone. */
static const char *const stages[] = {"Initial", "Intermediate", "Final"};

const char *pig_class_name(const char *hive_class) {
    const char *last_dot = strrchr(hive_class, '.');
    if (last_dot == NULL)
        fail("the class %s has no package", quoted(hive_class));
    return formatted("%.*s.pig%s", (int)(last_dot - hive_class), hive_class, last_dot);
}

static file make_pig_class(const class_context *context, const kiln_function *function,
                           const char *name, const char *base) {
    function_class made = {.name = name, .engine = "pig", .base = base, .takes_constants = true};
    bool is_marked = !kiln_is_deterministic(function);
    append_u2(&made.annotations, is_marked ? 1 : 0);
    if (is_marked) {
        append_u2(&made.annotations,
                  utf8_constant(&made.pool, "Lorg/apache/pig/builtin/Nondeterministic;"));
        append_u2(&made.annotations, 0); /* elements */
    }
    return make_function_class(context, function, &made);
}

void add_pig_classes(file_list *entries, const class_context *context,
                     const kiln_function *function, const char *hive_class) {
    const char *name = pig_class_name(hive_class);
    LIST_ADD(entries, make_pig_class(context, function, name, base_class_of(function)));
    if (kiln_role_of(function) != KILN_AGGREGATE)
        return;
    for (size_t i = 0; i < COUNT_OF(stages); i++)
        LIST_ADD(entries, make_pig_class(context, function, formatted("%s$%s", name, stages[i]),
                                         formatted("%sStage", stages[i])));
}
