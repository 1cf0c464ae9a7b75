#include "packager/jar/function_class.h"

enum { ACC_PUBLIC = 0x01, ACC_SUPER = 0x20 };
enum { LDC_W = 0x13, ALOAD_0 = 0x2a, ALOAD_1 = 0x2b, RETURN = 0xb1, INVOKESPECIAL = 0xb7 };

#define STRING_TYPE "Ljava/lang/String;"

const char *base_class_of(const kiln_function *function) {
    static const char *const base_classes[] = {
        [KILN_SCALAR] = "ScalarFunction",
        [KILN_AGGREGATE] = "AggregateFunction",
        [KILN_TABLE] = "TableFunction",
    };
    return base_classes[kiln_role_of(function)];
}

static void append_attribute(buffer *out, constant_pool *pool, const char *name, buffer content) {
    append_u2(out, utf8_constant(pool, name));
    append_u4(out, content.size);
    append_bytes(out, content.bytes, content.size);
}

/* What every constructor hands to the base's, as indexes of constants. */
typedef struct super_call {
    size_t base;
    size_t function;
    size_t bundle;
} super_call;

/* `parameter` is the type of one that is passed on too, or "". */
static buffer constructor_code(constant_pool *pool, super_call call, const char *parameter) {
    buffer code = {0};
    append_u1(&code, ALOAD_0);
    append_u1(&code, LDC_W);
    append_u2(&code, call.function);
    append_u1(&code, LDC_W);
    append_u2(&code, call.bundle);
    if (*parameter != '\0')
        append_u1(&code, ALOAD_1);
    append_u1(&code, INVOKESPECIAL);
    append_u2(&code, method_constant(pool, call.base, "<init>",
                                     formatted("(" STRING_TYPE STRING_TYPE "%s)V", parameter)));
    append_u1(&code, RETURN);

    buffer out = {0};
    append_u2(&out, 4); /* stack slots */
    append_u2(&out, 2); /* local variables */
    append_u4(&out, code.size);
    append_bytes(&out, code.bytes, code.size);
    append_u2(&out, 0); /* exception handlers */
    append_u2(&out, 0); /* attributes */
    return out;
}

static void append_constructor(buffer *out, constant_pool *pool, super_call call,
                               const char *parameter) {
    append_u2(out, ACC_PUBLIC);
    append_u2(out, utf8_constant(pool, "<init>"));
    append_u2(out, utf8_constant(pool, formatted("(%s)V", parameter)));
    append_u2(out, 1); /* attributes */
    append_attribute(out, pool, "Code", constructor_code(pool, call, parameter));
}

file make_function_class(const class_context *context, const kiln_function *function,
                         function_class *wanted) {
    const char *slashed_name = replace_all(wanted->name, ".", "/");
    constant_pool *pool = &wanted->pool;
    super_call call = {0};
    call.base = class_constant(
        pool, formatted("%s/%s/%s", context->bridge_package, wanted->engine, wanted->base));
    call.function = string_constant(pool, function->name);
    call.bundle = string_constant(pool, context->bundle);

    buffer body = {0};
    append_u2(&body, ACC_PUBLIC | ACC_SUPER);
    append_u2(&body, class_constant(pool, slashed_name));
    append_u2(&body, call.base);
    append_u2(&body, 0); /* interfaces */
    append_u2(&body, 0); /* fields */

    append_u2(&body, wanted->takes_constants ? 2 : 1); /* methods */
    append_constructor(&body, pool, call, "");
    if (wanted->takes_constants)
        append_constructor(&body, pool, call, "[" STRING_TYPE);

    append_u2(&body, 1); /* the class's attributes */
    append_attribute(&body, pool, "RuntimeVisibleAnnotations", wanted->annotations);
    return (file){formatted("%s.class", slashed_name), finish_class(pool, body)};
}
