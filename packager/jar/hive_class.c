/*
 * Writes what javac would make of:
 *
 *     @Description(name = "nvl2", value = "...", extended = "...")
 *     @UDFType(deterministic = true, stateful = false)
 *     public class Nvl2 extends ScalarFunction {
 *         public Nvl2() { super("nvl2", "NAME VERSION"); }
 *     }
 */
#include "packager/catalogue/page.h"
#include "packager/jar/function_class.h"

#include <utf8proc.h>

/* Hive replaces it with the name that DESCRIBE FUNCTION was given. */
#define NAME_MARK "_FUNC_"

#define VECTOR_PACKAGE "org/apache/hadoop/hive/ql/exec/vector"

static void append_element(buffer *out, constant_pool *pool, const char *name, char type,
                           size_t constant) {
    append_u2(out, utf8_constant(pool, name));
    append_u1(out, (size_t)type);
    append_u2(out, constant);
}

/* DESCRIBE FUNCTION prints the low byte of each character, so each byte becomes a character. */
static size_t description_constant(constant_pool *pool, const char *text) {
    buffer characters = {0};
    for (const char *byte = text; *byte != '\0'; byte++) {
        uint8_t encoded[2];
        append_bytes(&characters, encoded, (size_t)utf8proc_encode_char((uint8_t)*byte, encoded));
    }
    return utf8_constant(pool, text_of(characters));
}

/*
 * A vectorised task calls a function once for a whole batch of rows whose arguments repeat. Hive
 * keeps a task row by row if the function's vectorised class cannot be made, as this abstract one
 * cannot. It looks only when a call has up to three arguments.
 */
static void append_veto_of_vectorising(buffer *out, constant_pool *pool) {
    append_u2(out, utf8_constant(pool, "L" VECTOR_PACKAGE "/VectorizedExpressions;"));
    append_u2(out, 1); /* elements */
    append_u2(out, utf8_constant(pool, "value"));
    append_u1(out, '[');
    append_u2(out, 1); /* classes */
    append_u1(out, 'c');
    append_u2(out, utf8_constant(pool, "L" VECTOR_PACKAGE "/expressions/VectorExpression;"));
}

static buffer annotations(constant_pool *pool, const kiln_function *function) {
    const char *usage =
        formatted("%s%s", signature_lines(function, NAME_MARK, ""), summary_of(function));
    /* DESCRIBE FUNCTION EXTENDED prints this after the usage. */
    const char *rest = doc_after_summary(function);
    const char *details = formatted("%s%sExamples:\n%s", rest, *rest == '\0' ? "" : "\n",
                                    example_lines(function, NAME_MARK, "  "));
    details = copy_text(details, strlen(details) - strlen("\n"));

    buffer out = {0};
    bool needs_every_row = !kiln_is_deterministic(function);
    append_u2(&out, needs_every_row ? 3 : 2); /* annotations */
    if (needs_every_row)
        append_veto_of_vectorising(&out, pool);
    append_u2(&out, utf8_constant(pool, "Lorg/apache/hadoop/hive/ql/exec/Description;"));
    append_u2(&out, 3); /* elements */
    append_element(&out, pool, "name", 's', utf8_constant(pool, function->name));
    append_element(&out, pool, "value", 's', description_constant(pool, usage));
    append_element(&out, pool, "extended", 's', description_constant(pool, details));

    append_u2(&out, utf8_constant(pool, "Lorg/apache/hadoop/hive/ql/udf/UDFType;"));
    append_u2(&out, 2); /* elements */
    append_element(&out, pool, "deterministic", 'Z',
                   integer_constant(pool, kiln_is_deterministic(function)));
    append_element(&out, pool, "stateful", 'Z',
                   integer_constant(pool, function->behaviour == KILN_STATEFUL));
    return out;
}

file make_hive_class(const class_context *context, const kiln_function *function,
                     const char *class_name) {
    function_class made = {.name = class_name, .engine = "hive", .base = base_class_of(function)};
    made.annotations = annotations(&made.pool, function);
    return make_function_class(context, function, &made);
}
