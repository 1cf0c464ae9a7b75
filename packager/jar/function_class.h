/* A function's class for any engine: it only tells a class of the bridge which function it is. */
#ifndef PACKAGER_FUNCTION_CLASS_H
#define PACKAGER_FUNCTION_CLASS_H

#include "packager/jar/class_file.h"
#include "packager/jar/jar.h"

typedef struct function_class {
    const char *name;
    const char *engine; /* the base's package inside the bridge */
    const char *base;
    bool takes_constants; /* in a second constructor, of String[] */
    constant_pool pool;
    buffer annotations; /* the content of RuntimeVisibleAnnotations */
} function_class;

/* "ScalarFunction", "AggregateFunction" or "TableFunction". */
const char *base_class_of(const kiln_function *function);

file make_function_class(const class_context *context, const kiln_function *function,
                         function_class *wanted);

#endif
