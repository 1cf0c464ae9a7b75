/*
 * Targets that vary a call from a function's examples. An input's fields are the function's name, a
 * digit that picks the example, and then either its string and binary arguments or a partial
 * result.
 */
#include "core/fold.h"
#include "tests/fuzz/target.h"
#include "tests/unit/harness/example_calls.h"

#include <stdio.h>
#include <stdlib.h>
#include <yajl/yajl_tree.h>

#define SEPARATOR "\x1f\x1e"

enum { MOST_EMITTED = 100, CASES_A_FUNCTION = 60 };

/* By place in the registry; empty for functions that the target leaves out. */
static example_calls *examples;

static bool is_text(const kiln_type *type) {
    return kiln_kind_is_string(type->kind) || type->kind == KILN_BINARY;
}

static kiln_buffer start_seed(kiln_call *call, const kiln_function *function, size_t example) {
    kiln_buffer seed = kiln_new_buffer(call);
    kiln_write_c_string(&seed, function->name);
    kiln_write_c_string(&seed, SEPARATOR);
    kiln_write_integer(&seed, (int64_t)example);
    return seed;
}

static void add_field(kiln_buffer *seed, kiln_value text) {
    kiln_write_c_string(seed, SEPARATOR);
    kiln_write_string(seed, text);
}

static void seed_from_example(kiln_call *call, const kiln_function *function, size_t index,
                              const example_call *example) {
    kiln_buffer seed = start_seed(call, function, index);
    for (int i = 0; i < example->argc; i++) {
        if (is_text(example->arguments[i].type))
            add_field(&seed, kiln_item(example->rows.items[0], i));
    }
    save_seed(kiln_buffer_string(&seed));
}

static void add_case_field(kiln_buffer *seed, const char *type, const char *text) {
    if (strstr(type, "binary") == NULL) {
        add_field(seed, kiln_c_string(text));
        return;
    }
    kiln_write_c_string(seed, SEPARATOR);
    for (; text[0] != '\0' && text[1] != '\0'; text += 2)
        kiln_write_byte(seed, (char)strtol((char[]){text[0], text[1], '\0'}, NULL, 16));
}

static void seed_from_case(kiln_buffer seed, const char *line) {
    yajl_val root = yajl_tree_parse(line, NULL, 0);
    yajl_val types = yajl_tree_get(root, (const char *[]){"types", NULL}, yajl_t_array);
    yajl_val rows = yajl_tree_get(root, (const char *[]){"rows", NULL}, yajl_t_array);
    if (types != NULL && rows != NULL && rows->u.array.len > 0) {
        yajl_val row = rows->u.array.values[0];
        for (size_t i = 0; i < row->u.array.len; i++) {
            if (YAJL_IS_STRING(row->u.array.values[i]))
                add_case_field(&seed, types->u.array.values[i]->u.string,
                               row->u.array.values[i]->u.string);
        }
        save_seed(kiln_buffer_string(&seed));
    }
    yajl_tree_free(root);
}

static void seed_from_cases(kiln_call *call, const kiln_function *function) {
    char path[4096];
    snprintf(path, sizeof path, "%s/tests/cases/%s.jsonl", getenv("KILN_SOURCE_FOLDER"),
             function->name);
    FILE *file = fopen(path, "r");
    if (file == NULL)
        return;
    char *line = NULL;
    size_t capacity = 0;
    for (size_t i = 0; i < CASES_A_FUNCTION && getline(&line, &capacity, file) > 0; i++)
        seed_from_case(start_seed(call, function, i % KILN_MAX_EXAMPLES), line);
    free(line);
    fclose(file);
}

static bool has_word(const char *words, const char *word) {
    char spaced[160];
    snprintf(spaced, sizeof spaced, " %s ", word);
    return strstr(words, spaced) != NULL;
}

kiln_status start_arguments(kiln_call *call, const fuzz_target *self) {
    examples = kiln_allocate_zeros(call, kiln_registry_size, sizeof *examples);
    for (size_t i = 0; i < kiln_registry_size; i++) {
        const kiln_function *function = kiln_registry[i].function;
        if (!has_word(self->words, kiln_registry[i].family) &&
            !has_word(self->words, function->name))
            continue;
        KILN_TRY(find_example_calls(call, function, &examples[i]));
        for (size_t each = 0; each < examples[i].count; each++)
            seed_from_example(call, function, each, &examples[i].items[each]);
        seed_from_cases(call, function);
    }
    return KILN_OK;
}

/* Reads the first two fields. A null pointer if they name no example. */
static const example_call *take_example(kiln_call *call, kiln_value *input,
                                        const kiln_function **function) {
    const kiln_listing *listing =
        kiln_find_function(terminated(call, take_field(input, SEPARATOR)));
    kiln_value digit = take_field(input, SEPARATOR);
    if (listing == NULL || digit.size != 1 || examples[listing - kiln_registry].count == 0)
        return NULL;
    *function = listing->function;
    const example_calls *calls = &examples[listing - kiln_registry];
    return &calls->items[(uint8_t)(digit.bytes[0] - '0') % calls->count];
}

static kiln_status take_a_few(void *count, kiln_value row) {
    (void)row;
    return ++*(int *)count < MOST_EMITTED ? KILN_OK : KILN_FAILED;
}

static kiln_status run_row(kiln_site *site, const kiln_value *row) {
    kiln_value result;
    if (site->form->scalar != NULL)
        return kiln_site_evaluate(site, row, &result);
    if (site->form->rows != NULL)
        return kiln_site_expand(site, row, take_a_few, &(int){0});
    kiln_log log = {0};
    bool succeeded = kiln_log_row(site, &log, row) == KILN_OK &&
                     kiln_log_fold(site, &log) == KILN_OK &&
                     kiln_log_result(site, &log, &result) == KILN_OK;
    kiln_log_free(&log);
    return succeeded ? KILN_OK : KILN_FAILED;
}

kiln_status run_arguments(kiln_site *site, kiln_value input) {
    kiln_call *call = kiln_site_call(site);
    const kiln_function *function = NULL;
    const example_call *example = take_example(call, &input, &function);
    if (example == NULL)
        return KILN_FAILED;
    kiln_argument *arguments = kiln_allocate(call, example->argc, sizeof *arguments);
    kiln_value *row = kiln_allocate(call, example->argc, sizeof *row);
    for (int i = 0; i < example->argc; i++) {
        arguments[i] = example->arguments[i];
        row[i] = kiln_item(example->rows.items[0], i);
        if (is_text(arguments[i].type) && !kiln_is_null(input)) {
            row[i] = take_field(&input, SEPARATOR);
            KILN_TRY(kiln_cast(call, &row[i], arguments[i].type));
            KILN_TRY(kiln_copy(call, &row[i]));
        }
        if (arguments[i].is_constant)
            arguments[i].constant = row[i];
    }
    KILN_TRY(kiln_site_bind(site, function, example->argc, arguments));
    return run_row(site, row);
}

static void save_partial(kiln_buffer seed, const kiln_log *log) {
    add_field(&seed, kiln_binary(log->bytes, log->size));
    save_seed(kiln_buffer_string(&seed));
}

static kiln_status seed_partials(kiln_call *call, const kiln_function *function, size_t index,
                                 const example_call *example) {
    kiln_site *site = kiln_site_new();
    kiln_log log = {0};
    KILN_TRY(kiln_site_bind(site, function, example->argc, example->arguments));
    for (uint32_t i = 0; i < example->rows.count; i++)
        KILN_TRY(kiln_log_row(site, &log, example->rows.items[i].items));
    save_partial(start_seed(call, function, index), &log);
    KILN_TRY(kiln_log_fold(site, &log));
    save_partial(start_seed(call, function, index), &log);
    kiln_log_free(&log);
    kiln_site_free(site);
    return KILN_OK;
}

kiln_status start_partials(kiln_call *call, const fuzz_target *self) {
    (void)self;
    examples = kiln_allocate_zeros(call, kiln_registry_size, sizeof *examples);
    for (size_t i = 0; i < kiln_registry_size; i++) {
        const kiln_function *function = kiln_registry[i].function;
        if (kiln_role_of(function) == KILN_AGGREGATE)
            KILN_TRY(find_example_calls(call, function, &examples[i]));
        for (size_t each = 0; each < examples[i].count; each++)
            KILN_TRY(seed_partials(call, function, each, &examples[i].items[each]));
    }
    return KILN_OK;
}

kiln_status run_partial(kiln_site *site, kiln_value input) {
    const kiln_function *function = NULL;
    const example_call *example = take_example(kiln_site_call(site), &input, &function);
    if (example == NULL)
        return KILN_FAILED;
    KILN_TRY(kiln_site_bind(site, function, example->argc, example->arguments));
    KILN_TRY(kiln_fold(site, (const uint8_t *)input.bytes, input.size));
    return kiln_fold_to_result(site, (const uint8_t *)input.bytes, input.size);
}
