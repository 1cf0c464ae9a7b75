/* What the parts of the expression evaluator share. */
#ifndef KILN_CORE_EXPRESSION_TREE_H
#define KILN_CORE_EXPRESSION_TREE_H

#include "core/expression.h"
#include "core/registry.h"

typedef enum kiln_node_kind { KILN_CONSTANT_NODE, KILN_COLUMN_NODE, KILN_CALL_NODE } kiln_node_kind;

typedef struct kiln_node kiln_node;

struct kiln_node {
    kiln_node_kind kind;
    size_t offset;         /* in the text */
    const kiln_type *type; /* known at once for a constant, and for the others once bound */
    kiln_value value;      /* a constant's value, or a column's name */
    uint32_t column;       /* its place in a row */

    const kiln_function *function;
    kiln_role role; /* of the function, once bound */
    int argc;
    kiln_node *first_argument, *last_argument, *next_argument;
    kiln_site *site;
    kiln_value *row; /* of the arguments' values */
    kiln_log log;
    kiln_node *next_aggregate;
};

/* A text that is being read. */
typedef struct kiln_source {
    kiln_call *call;
    kiln_value text;
    const char *label; /* how messages name it */
    size_t at;
    int depth;
    kiln_list columns; /* their names, in order of first use */
    const kiln_offer *offer;
} kiln_source;

struct kiln_expression {
    kiln_source source;
    const kiln_type *columns;
    kiln_node *root;
    kiln_node *aggregates;
    kiln_node *loose_column; /* one that is in no aggregate */
    bool merges_each_row;    /* as if each came from another task */
};

/* The byte `ahead` of the current one; zero past the end. */
static inline char kiln_peek(const kiln_source *source, size_t ahead) {
    size_t at = source->at + ahead;
    return (char)(at < source->text.size ? source->text.bytes[at] : '\0');
}

/* Skips white space, and peeks at what follows. */
static inline char kiln_next_symbol(kiln_source *source) {
    while (kiln_is_space(kiln_peek(source, 0)))
        source->at++;
    return kiln_peek(source, 0);
}

/* Fails with a message that points at byte `offset`. */
KILN_CHECKED kiln_status kiln_fail_at(const kiln_source *source, size_t offset, const char *format,
                                      ...) __attribute__((format(printf, 3, 4)));

/* Each reads a literal, which starts at the current byte, into `constant`. */
KILN_CHECKED kiln_status kiln_read_number_literal(kiln_source *source, kiln_node *constant);
KILN_CHECKED kiln_status kiln_read_string_literal(kiln_source *source, kiln_node *constant);

/* The whole text as one expression. */
KILN_CHECKED kiln_status kiln_parse_expression(kiln_source *source, kiln_node **root);

/* The whole text as rows of `width` values, which become a struct with an array a column. */
KILN_CHECKED kiln_status kiln_parse_rows(kiln_source *source, uint32_t width, kiln_node **root,
                                         size_t *count);

/* Gives a parsed expression its types and sites, and folds its constants. */
KILN_CHECKED kiln_status kiln_bind_expression(kiln_expression *expression);

/* Fills in what a call's site is bound to. */
void kiln_describe_arguments(const kiln_node *node, kiln_argument *arguments);

/* An expression together with the rows that it runs over. */
typedef struct kiln_script {
    kiln_expression expression;
    kiln_value columns; /* a struct of arrays */
    size_t row_count;
    kiln_value *row;
} kiln_script;

KILN_CHECKED kiln_status kiln_compile_script(kiln_call *call, const char *expression,
                                             const char *over, kiln_script *script);

/* Runs it over all its rows, as kiln_run_expression does. */
KILN_CHECKED kiln_status kiln_run_script(kiln_script *script, kiln_value *lines);

/* It lasts until the next one is asked for. */
const kiln_value *kiln_script_row(kiln_script *script, size_t index);

/*
 * Hive's own functions. The parser hands `cast` a NULL of the wanted type as its second argument,
 * and `map` an array of keys and an array of values.
 */
extern const kiln_function kiln_hive_array, kiln_hive_cast, kiln_hive_map, kiln_hive_named_struct,
    kiln_hive_struct, kiln_hive_unhex;

#endif
