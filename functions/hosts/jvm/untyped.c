#include "hosts/jvm/untyped.h"

#include "core/expression.h"
#include "core/match.h"

#include <strings.h>

typedef struct settler {
    kiln_call *call;
    const kiln_match *match;
    int position;
    kiln_argument *argument;
} settler;

static bool has_untyped(const kiln_type *type) {
    for (size_t i = 0; i < type->count; i++) {
        if (has_untyped(type->members[i].type))
            return true;
    }
    return type == &kiln_untyped;
}

static bool has_variable(const kiln_type *pattern, uint32_t letter) {
    for (size_t i = 0; i < pattern->count; i++) {
        if (has_variable(pattern->members[i].type, letter))
            return true;
    }
    return (int)pattern->kind == KILN_PATTERN_VARIABLE && pattern->length == letter;
}

/* Where no typed argument decides. Bytes that may come back stay bytes: they need not be text. */
static kiln_kind free_kind(const settler *settler, uint32_t letter) {
    if (letter == 'I' || letter == 'J')
        return KILN_BIGINT;
    if (letter == 'M' || letter == 'N')
        return KILN_DOUBLE;
    bool comes_back = has_variable(settler->match->signature.result, letter);
    return comes_back && !settler->argument->is_constant ? KILN_BINARY : KILN_STRING;
}

/* `wanted` is a pattern, or a null pointer where anything goes. */
static const kiln_type *settled_leaf(const kiln_type *wanted, kiln_kind otherwise) {
    if (wanted != NULL && (int)wanted->kind == KILN_PATTERN_NUMBER)
        return kiln_primitive_type(KILN_DOUBLE);
    if (wanted != NULL && wanted->kind != KILN_VOID && wanted->kind <= KILN_STRUCT)
        return wanted;
    return kiln_primitive_type(otherwise);
}

static kiln_status settle(const settler *settler, const kiln_type *wanted, kiln_kind otherwise,
                          const kiln_type **type) {
    if (!has_untyped(*type))
        return KILN_OK;
    if (wanted != NULL && (int)wanted->kind == KILN_PATTERN_VARIABLE) {
        otherwise = free_kind(settler, wanted->length);
        wanted = settler->match->variables[wanted->length - 'A'];
    }
    if (*type == &kiln_untyped) {
        *type = settled_leaf(wanted, otherwise);
        if (kiln_kind_is_primitive((*type)->kind))
            return KILN_OK;
        return kiln_fail(settler->call,
                         "argument %d has a bytearray where a bag, map or tuple is wanted; give it"
                         " a schema, with AS or a cast",
                         settler->position);
    }

    kiln_type shape = **type;
    kiln_member *members = kiln_allocate(settler->call, shape.count, sizeof *members);
    if (members == NULL)
        return KILN_FAILED;
    for (size_t i = 0; i < shape.count; i++) {
        members[i] = shape.members[i];
        const kiln_type *member =
            wanted != NULL && i < wanted->count ? wanted->members[i].type : NULL;
        KILN_TRY(settle(settler, member, otherwise, &members[i].type));
    }
    shape.members = members;
    return kiln_make_type(settler->call, shape, type);
}

static kiln_status keep_value(void *context, kiln_value value) {
    const settler *settler = context;
    settler->argument->constant = value;
    return kiln_copy(settler->call, &settler->argument->constant);
}

/* A constant array, map or struct is written as in HiveQL. */
static kiln_status evaluate_constant(settler *settler) {
    static const kiln_type no_columns = {.kind = KILN_STRUCT};
    kiln_buffer text = kiln_new_buffer(settler->call);
    kiln_write_string(&text, settler->argument->constant);
    kiln_expression *expression = NULL;
    KILN_TRY(kiln_compile_expression(settler->call, kiln_buffer_c_string(&text), &no_columns,
                                     &expression));
    settler->argument->type = kiln_expression_type(expression);
    return kiln_feed_expression(expression, NULL, keep_value, settler);
}

static kiln_status convert_constant(const settler *settler) {
    kiln_argument *argument = settler->argument;
    kiln_value text = argument->constant;
    if (argument->type->kind == KILN_BOOLEAN) {
        /* Hive's cast takes any other word for true. */
        bool is_true = text.size == 4 && strncasecmp(text.bytes, "true", 4) == 0;
        bool is_false = text.size == 5 && strncasecmp(text.bytes, "false", 5) == 0;
        argument->constant = is_true || is_false ? kiln_boolean(is_true) : kiln_null();
    } else {
        KILN_TRY(kiln_cast(settler->call, &argument->constant, argument->type));
    }
    if (!kiln_is_null(argument->constant))
        return KILN_OK;
    return kiln_fail(settler->call, "argument %d, '%.*s', cannot be read as %s", settler->position,
                     text.size < 100 ? (int)text.size : 100, text.bytes,
                     kiln_type_name(settler->call, argument->type));
}

static kiln_status settle_argument(settler *settler) {
    const kiln_type *pattern = kiln_parameter_for(settler->match, settler->position - 1)->pattern;
    kiln_argument *argument = settler->argument;
    bool is_text = argument->is_constant && argument->type == &kiln_untyped;
    if (is_text && pattern->count > 0)
        return evaluate_constant(settler);
    KILN_TRY(settle(settler, pattern, KILN_STRING, &argument->type));
    return is_text ? convert_constant(settler) : KILN_OK;
}

kiln_status kiln_settle_untyped(kiln_call *call, const kiln_function *function, int argc,
                                kiln_argument *arguments) {
    kiln_match match = {0};
    for (int i = 0; i < argc; i++) {
        if (!has_untyped(arguments[i].type))
            continue;
        if (match.form == NULL)
            KILN_TRY(kiln_choose_form(call, function, argc, arguments, &match));
        KILN_TRY(settle_argument(&(settler){call, &match, i + 1, &arguments[i]}));
    }
    return KILN_OK;
}
