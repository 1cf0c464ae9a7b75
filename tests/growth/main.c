/*
 * Grows the arrays, maps and text of each example tenfold, one argument at a time and all together,
 * and an aggregate's rows likewise. Prints the calls whose processor time grows much faster.
 */
#include "core/registry.h"
#include "tests/unit/harness/example_calls.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { SMALL = 2000, LARGE = 10 * SMALL, TRIES = 3, MOST_EMITTED = 50 * LARGE };

/* Sorting and the processor's caches account for up to this; a quadratic cost gives 100. */
static const double tolerated_ratio = 40;
static const double least_seconds = 0.005;

enum { ALL_ARGUMENTS = -1, ROWS = -2 };

typedef enum style { DISTINCT, REPEATED, RUN, STYLE_COUNT } style;
static const char *const style_names[] = {"distinct", "repeated", "a run"};

typedef struct experiment {
    const kiln_function *function;
    const example_call *example;
    int grown; /* an argument, ALL_ARGUMENTS or ROWS */
    style style;
} experiment;

/* A value like `model` that differs for each `index`, in no order. */
static kiln_value variant(kiln_call *call, kiln_value model, const kiln_type *type, size_t index) {
    int64_t number = (int64_t)(index * 7919 % 32749);
    if (type->kind == KILN_STRING) {
        kiln_buffer out = kiln_new_buffer(call);
        kiln_write_string(&out, model);
        kiln_write_integer(&out, number);
        return kiln_buffer_string(&out);
    }
    if (type->kind == KILN_INT || type->kind == KILN_BIGINT)
        return kiln_integer(number);
    if (type->kind == KILN_DOUBLE)
        return kiln_double((double)number / 3);
    if (kiln_kind_is_primitive(type->kind) || model.count == 0 ||
        kiln_copy(call, &model) != KILN_OK)
        return model;
    *(kiln_value *)model.items = variant(call, model.items[0], type->members[0].type, index);
    return model;
}

/* What is between the first and last bytes is listed again and again, which keeps JSON valid. */
static kiln_value grow_text(kiln_call *call, kiln_value text, style how, size_t count) {
    kiln_buffer out = kiln_new_buffer(call);
    kiln_value piece = how == RUN ? kiln_slice(text, 0, 1) : text;
    if (how == DISTINCT) {
        kiln_write_string(&out, kiln_slice(text, 0, 1));
        piece = kiln_slice(text, 1, text.size - 2);
    }
    for (size_t i = 1; i < count && text.size < SMALL; i++) {
        kiln_write_string(&out, piece);
        kiln_write_c_string(&out, how == DISTINCT ? "," : "");
    }
    kiln_write_string(&out, kiln_slice(text, how == DISTINCT, SIZE_MAX));
    return kiln_buffer_string(&out);
}

static kiln_status grow(kiln_call *call, kiln_value *value, const kiln_type *type, style how,
                        size_t count) {
    if (value->kind == KILN_STRING)
        *value = grow_text(call, *value, how, count);
    if ((value->kind != KILN_ARRAY && value->kind != KILN_MAP) || value->count == 0)
        return KILN_OK;
    bool is_map = value->kind == KILN_MAP;
    kiln_list grown = {0};
    for (size_t i = 0; i < count; i++) {
        size_t place = how == RUN ? 0 : i % value->count;
        kiln_value item = is_map ? kiln_key_at(*value, place) : value->items[place];
        if (is_map || how == DISTINCT)
            item = variant(call, item, type->members[0].type, i);
        KILN_TRY(kiln_append(call, &grown, item));
        if (is_map)
            KILN_TRY(kiln_append(call, &grown, kiln_value_at(*value, place)));
    }
    *value = is_map ? kiln_map(grown.items, count) : kiln_list_value(&grown);
    return KILN_OK;
}

static kiln_status make_rows(kiln_call *call, const experiment *of, size_t count, kiln_list *rows) {
    const example_call *example = of->example;
    for (size_t each = 0; each < (of->grown == ROWS ? count : 1); each++) {
        kiln_list row = {0};
        KILN_TRY(kiln_append_all(call, &row, example->rows.items[each % example->rows.count]));
        for (int i = 0; i < example->argc; i++) {
            const kiln_argument *argument = &example->arguments[i];
            if (of->grown == ROWS && of->style == DISTINCT && !argument->is_constant)
                row.items[i] = variant(call, row.items[i], argument->type, each);
            if (of->grown == i || of->grown == ALL_ARGUMENTS)
                KILN_TRY(grow(call, &row.items[i], argument->type, of->style, count));
        }
        KILN_TRY(kiln_append(call, rows, kiln_list_value(&row)));
    }
    return KILN_OK;
}

static kiln_status count_row(void *count, kiln_value row) {
    (void)row;
    return ++*(int *)count < MOST_EMITTED ? KILN_OK : KILN_FAILED;
}

static kiln_status run(kiln_site *site, const experiment *of, const kiln_list *rows,
                       kiln_log *log) {
    int argc = of->example->argc;
    const kiln_value *row = rows->items[0].items;
    kiln_argument *arguments = kiln_allocate(kiln_site_call(site), argc + 1, sizeof *arguments);
    for (int i = 0; i < argc; i++) {
        arguments[i] = of->example->arguments[i];
        arguments[i].constant = row[i];
    }
    KILN_TRY(kiln_site_bind(site, of->function, argc, arguments));
    kiln_value result;
    if (kiln_role_of(of->function) == KILN_SCALAR)
        return kiln_site_evaluate(site, row, &result);
    if (kiln_role_of(of->function) == KILN_TABLE)
        return kiln_site_expand(site, row, count_row, &(int){0});
    for (uint32_t i = 0; i < rows->count; i++)
        KILN_TRY(kiln_log_row(site, log, rows->items[i].items));
    return kiln_log_result(site, log, &result);
}

/* The least of a few tries. A refusal counts too, since it must also be quick. */
static double seconds_for(const experiment *of, size_t count, size_t *result_size) {
    kiln_site *memory = kiln_site_new();
    kiln_list rows = {0};
    if (make_rows(kiln_site_call(memory), of, count, &rows) != KILN_OK)
        abort();
    double least = 0;
    for (int i = 0; i < TRIES && (i == 0 || (least > least_seconds / 50 && least < 0.1)); i++) {
        kiln_site *site = kiln_site_new();
        kiln_log log = {0};
        clock_t start = clock();
        run(site, of, &rows, &log);
        double seconds = (double)(clock() - start) / CLOCKS_PER_SEC;
        least = i == 0 || seconds < least ? seconds : least;
        *result_size = kiln_site_call(site)->result.size;
        kiln_log_free(&log);
        kiln_site_free(site);
    }
    kiln_site_free(memory);
    return least;
}

static bool grows_in_proportion(const experiment *of) {
    size_t small_result = 0;
    size_t large_result = 0;
    double small = seconds_for(of, SMALL, &small_result);
    double large = small < least_seconds / 200 ? 0 : seconds_for(of, LARGE, &large_result);
    /* A long separator between many elements makes the result itself quadratic. */
    if (large_result > LARGE && (double)large_result > tolerated_ratio * (double)small_result)
        return true;
    if (large < least_seconds || large < tolerated_ratio * small)
        return true;
    printf("%s, growing ", of->example->text);
    if (of->grown >= 0)
        printf("argument %d", of->grown + 1);
    else
        printf(of->grown == ROWS ? "the rows" : "all arguments");
    printf(" (%s): %.2f ms, then %.2f ms\n", style_names[of->style], 1e3 * small, 1e3 * large);
    fflush(stdout);
    return false;
}

static bool check_function(const kiln_function *function, const example_calls *examples) {
    int first = kiln_role_of(function) == KILN_AGGREGATE ? ROWS : ALL_ARGUMENTS;
    for (const example_call *each = examples->items; each < examples->items + examples->count;
         each++) {
        for (int grown = first; grown < each->argc; grown++) {
            for (style how = 0; how < STYLE_COUNT; how++) {
                if (!grows_in_proportion(&(experiment){function, each, grown, how}))
                    return false;
            }
        }
    }
    return true;
}

/* An argument picks the functions whose name has it. */
int main(int argc, char **argv) {
    size_t passed = 0;
    size_t failed = 0;
    for (size_t i = 0; i < kiln_registry_size; i++) {
        const kiln_function *function = kiln_registry[i].function;
        if (function->behaviour == KILN_EFFECTS || (argc > 1 && !strstr(function->name, argv[1])))
            continue;
        kiln_site *memory = kiln_site_new();
        example_calls examples;
        bool passes = find_example_calls(kiln_site_call(memory), function, &examples) == KILN_OK &&
                      check_function(function, &examples);
        ++*(passes ? &passed : &failed);
        kiln_site_free(memory);
    }
    printf("%zu passed, %zu failed\n", passed, failed);
    return failed == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
