#include "core/expression_tree.h"
#include "core/registry.h"

#include <stdarg.h>
#include <stdio.h>

enum { LONGEST_CAUSE = 2048, LONGEST_NAME = 128 };

kiln_status kiln_fail_at(const kiln_source *source, size_t offset, const char *format, ...) {
    char cause[LONGEST_CAUSE];
    va_list details;
    va_start(details, format);
    vsnprintf(cause, sizeof cause, format, details);
    va_end(details);
    size_t position = 1;
    for (size_t at = 0; at < offset && at < source->text.size; position++)
        kiln_next_character(source->text, &at);
    return kiln_fail(source->call, "character %zu of the %s: %s", position, source->label, cause);
}

static kiln_status expected(kiln_source *source, const char *wanted) {
    kiln_value found = kiln_first_characters(kiln_slice(source->text, source->at, SIZE_MAX), 12);
    return kiln_fail_at(source, source->at, "expected %s but found %s", wanted,
                        found.size > 0 ? kiln_show(source->call, found) : "the end");
}

static bool take(kiln_source *source, char symbol) {
    bool is_next = kiln_next_symbol(source) == symbol;
    source->at += is_next;
    return is_next;
}

static bool is_name_character(char c) {
    return kiln_is_letter(c) || kiln_is_digit(c) || c == '_';
}

/* Empty if there is none. */
static kiln_value take_name(kiln_source *source) {
    kiln_next_symbol(source);
    size_t start = source->at;
    while (is_name_character(kiln_peek(source, 0)))
        source->at++;
    return kiln_slice(source->text, start, source->at - start);
}

/* A NULL, or a call of `function` if there is one. */
static kiln_status new_node(kiln_source *source, size_t offset, const kiln_function *function,
                            kiln_node **node) {
    *node = kiln_allocate(source->call, 1, sizeof **node);
    if (*node == NULL)
        return KILN_FAILED;
    **node = (kiln_node){.kind = function != NULL ? KILN_CALL_NODE : KILN_CONSTANT_NODE,
                         .offset = offset,
                         .type = kiln_primitive_type(KILN_VOID),
                         .function = function};
    return KILN_OK;
}

static void add_argument(kiln_node *caller, kiln_node *argument) {
    caller->argc++;
    if (caller->last_argument == NULL)
        caller->first_argument = argument;
    else
        caller->last_argument->next_argument = argument;
    caller->last_argument = argument;
}

static kiln_status parse(kiln_source *source, kiln_node **node);

static kiln_status parse_argument(kiln_source *source, kiln_node *caller) {
    kiln_node *argument = NULL;
    KILN_TRY(parse(source, &argument));
    add_argument(caller, argument);
    return KILN_OK;
}

/* Reads up to a closing parenthesis, dealing the expressions out to `callers` in turn. */
static kiln_status parse_list(kiln_source *source, kiln_node **callers, size_t caller_count,
                              size_t *count) {
    *count = 0;
    if (take(source, ')'))
        return KILN_OK;
    do {
        KILN_TRY(parse_argument(source, callers[(*count)++ % caller_count]));
    } while (take(source, ','));
    return take(source, ')') ? KILN_OK : expected(source, "',' or ')'");
}

/* Gives `caller` `count` arguments, each a call of array() that is still empty. */
static kiln_status add_arrays(kiln_source *source, kiln_node *caller, kiln_node **arrays,
                              size_t count) {
    for (size_t i = 0; i < count; i++) {
        KILN_TRY(new_node(source, caller->offset, &kiln_hive_array, &arrays[i]));
        add_argument(caller, arrays[i]);
    }
    return KILN_OK;
}

static kiln_status parse_map(kiln_source *source, kiln_node *map) {
    kiln_node *keys_and_values[2];
    size_t count = 0;
    KILN_TRY(add_arrays(source, map, keys_and_values, 2));
    KILN_TRY(parse_list(source, keys_and_values, 2, &count));
    if (count % 2 != 0)
        return kiln_fail_at(source, map->offset, "map: each key needs a value");
    return KILN_OK;
}

static kiln_status parse_cast(kiln_source *source, kiln_node *cast) {
    KILN_TRY(parse_argument(source, cast));
    kiln_value word = take_name(source);
    if (!kiln_is_word(word, "as")) {
        source->at -= word.size;
        return expected(source, "AS");
    }
    kiln_next_symbol(source);
    size_t start = source->at;
    for (size_t open = 1; open > 0; source->at++) {
        char symbol = kiln_peek(source, 0);
        if (symbol == '\0')
            return expected(source, "')'");
        open += (symbol == '(') - (symbol == ')');
    }
    kiln_node *target = NULL;
    KILN_TRY(new_node(source, start, NULL, &target));
    add_argument(cast, target);
    return kiln_parse_type(source->call, source->text.bytes + start, source->at - 1 - start,
                           &target->type);
}

static const kiln_listing *find_offered(const kiln_offer *offer, const char *name) {
    const kiln_listing *listing = kiln_find_function(name);
    if (offer == NULL)
        return listing;
    bool is_offered = false;
    for (size_t i = 0; i < offer->count; i++) {
        const kiln_offered *offered = &offer->items[i];
        if (kiln_is_word(kiln_c_string(name), offered->name))
            return kiln_find_function(offered->function);
        is_offered |= listing != NULL && strcmp(offered->function, listing->function->name) == 0;
    }
    return is_offered ? listing : NULL;
}

static const kiln_function *find_function(const kiln_offer *offer, kiln_value name) {
    static const kiln_function *const hives[] = {&kiln_hive_array,  &kiln_hive_cast,
                                                 &kiln_hive_map,    &kiln_hive_named_struct,
                                                 &kiln_hive_struct, &kiln_hive_unhex};
    for (size_t i = 0; i < sizeof hives / sizeof *hives; i++) {
        if (kiln_is_word(name, hives[i]->name))
            return hives[i];
    }
    char terminated[LONGEST_NAME];
    snprintf(terminated, sizeof terminated, "%.*s", (int)name.size, name.bytes);
    const kiln_listing *listing = find_offered(offer, terminated);
    if (listing == NULL && kiln_is_word(kiln_slice(name, 0, strlen("kiln_")), "kiln_"))
        listing = find_offered(offer, terminated + strlen("kiln_"));
    return listing != NULL ? listing->function : NULL;
}

static kiln_status parse_call(kiln_source *source, kiln_value name, kiln_node *node) {
    node->kind = KILN_CALL_NODE;
    node->function = find_function(source->offer, name);
    if (node->function == NULL && source->offer != NULL)
        return kiln_fail_at(source, node->offset, "the bundle %s has no function named %s",
                            source->offer->bundle, kiln_show(source->call, name));
    if (node->function == NULL)
        return kiln_fail_at(source, node->offset, "there is no function named %s",
                            kiln_show(source->call, name));
    if (node->function == &kiln_hive_cast)
        return parse_cast(source, node);
    if (node->function == &kiln_hive_map)
        return parse_map(source, node);
    size_t count = 0;
    return parse_list(source, &node, 1, &count);
}

/* DATE '2020-01-02' and its like. */
static kiln_status parse_time(kiln_source *source, kiln_kind kind, kiln_node *node) {
    KILN_TRY(kiln_read_string_literal(source, node));
    kiln_value text = node->value;
    node->type = kiln_primitive_type(kind);
    KILN_TRY(kiln_cast(source->call, &node->value, node->type));
    if (kiln_is_null(node->value))
        return kiln_fail_at(source, node->offset, "%s is not a %s", kiln_show(source->call, text),
                            kiln_type_name(source->call, node->type));
    return KILN_OK;
}

static kiln_status make_column(kiln_source *source, kiln_value name, kiln_node *node) {
    kiln_buffer lower = kiln_new_buffer(source->call);
    kiln_write_lower(&lower, name);
    node->kind = KILN_COLUMN_NODE;
    node->value = kiln_c_string(kiln_buffer_c_string(&lower));
    return kiln_add(source->call, &source->columns, node->value);
}

static bool is_quote(char symbol) {
    return symbol == '\'' || symbol == '"';
}

static kiln_status parse_word(kiln_source *source, kiln_node *node) {
    kiln_value word = take_name(source);
    if (take(source, '('))
        return parse_call(source, word, node);
    if (is_quote(kiln_next_symbol(source)) && kiln_is_word(word, "date"))
        return parse_time(source, KILN_DATE, node);
    if (is_quote(kiln_next_symbol(source)) && kiln_is_word(word, "timestamp"))
        return parse_time(source, KILN_TIMESTAMP, node);
    if (kiln_is_word(word, "true") || kiln_is_word(word, "false")) {
        node->type = kiln_primitive_type(KILN_BOOLEAN);
        node->value = kiln_boolean(kiln_is_word(word, "true"));
        return KILN_OK;
    }
    return kiln_is_word(word, "null") ? KILN_OK : make_column(source, word, node);
}

static kiln_status parse_backquoted(kiln_source *source, kiln_node *node) {
    size_t start = source->at;
    int64_t end = kiln_find_text(source->text, kiln_c_string("`"), start);
    if (end < 0)
        return kiln_fail_at(source, node->offset, "the name has no closing backquote");
    source->at = end + 1;
    kiln_value name = kiln_slice(source->text, start, end - start);
    return take(source, '(') ? parse_call(source, name, node) : make_column(source, name, node);
}

static bool is_at_number(const kiln_source *source) {
    size_t ahead = kiln_peek(source, 0) == '-' || kiln_peek(source, 0) == '+';
    ahead += kiln_peek(source, ahead) == '.';
    return kiln_is_digit(kiln_peek(source, ahead));
}

static kiln_status parse_one_level(kiln_source *source, kiln_node **node) {
    if (take(source, '(')) {
        KILN_TRY(parse(source, node));
        return take(source, ')') ? KILN_OK : expected(source, "')'");
    }
    KILN_TRY(new_node(source, source->at, NULL, node));
    if (is_at_number(source))
        return kiln_read_number_literal(source, *node);
    if (is_quote(kiln_peek(source, 0)))
        return kiln_read_string_literal(source, *node);
    if (is_name_character(kiln_peek(source, 0)))
        return parse_word(source, *node);
    if (take(source, '`'))
        return parse_backquoted(source, *node);
    return expected(source, "a literal, a column or a call");
}

static kiln_status parse(kiln_source *source, kiln_node **node) {
    if (++source->depth > KILN_MAX_DEPTH)
        return kiln_fail_at(source, source->at, "nested more than %d deep", KILN_MAX_DEPTH);
    KILN_TRY(parse_one_level(source, node));
    source->depth--;
    return KILN_OK;
}

kiln_status kiln_parse_expression(kiln_source *source, kiln_node **root) {
    KILN_TRY(parse(source, root));
    take(source, ';');
    return kiln_next_symbol(source) == '\0' ? KILN_OK : expected(source, "the end");
}

static kiln_status parse_row(kiln_source *source, kiln_node **columns, uint32_t width) {
    kiln_next_symbol(source);
    size_t start = source->at;
    size_t count = 1;
    if (take(source, '('))
        KILN_TRY(parse_list(source, columns, width > 0 ? width : 1, &count));
    else
        KILN_TRY(parse_argument(source, columns[0]));
    if (count != width)
        return kiln_fail_at(source, start, "the row has %zu %s, but the expression names %u %s",
                            count, count == 1 ? "value" : "values", width,
                            width == 1 ? "column" : "columns");
    return KILN_OK;
}

kiln_status kiln_parse_rows(kiln_source *source, uint32_t width, kiln_node **root, size_t *count) {
    /* A struct cannot be empty. */
    size_t array_count = width > 0 ? width : 1;
    kiln_node **columns = kiln_allocate(source->call, array_count, sizeof *columns);
    if (columns == NULL)
        return KILN_FAILED;
    KILN_TRY(new_node(source, 0, &kiln_hive_struct, root));
    KILN_TRY(add_arrays(source, *root, columns, array_count));
    for (*count = 0; kiln_next_symbol(source) != '\0'; ++*count) {
        if (*count > 0 && !take(source, ','))
            return expected(source, "',' or the end");
        KILN_TRY(parse_row(source, columns, width));
    }
    return KILN_OK;
}
