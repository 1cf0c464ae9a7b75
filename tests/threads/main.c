/*
 * Runs every function's examples on many threads at once, under ThreadSanitizer. The threads meet
 * before each function, so that they reach whatever it sets up on first use together.
 * Then they load more files than the caches hold, which is all that call sites share.
 */
#include "core/expression.h"
#include "core/registry.h"

#include <err.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

enum { THREADS = 8, REPEATS = 3, MAPS = 100, FILTERS = 1100, LOADS_A_THREAD = 300 };

static pthread_barrier_t meeting;
static atomic_size_t passed;
static atomic_size_t failed;

static bool is_answer(const kiln_example *example, kiln_call *call, kiln_value lines) {
    kiln_buffer out = kiln_new_buffer(call);
    for (uint32_t i = 0; i < lines.count; i++) {
        kiln_write_c_string(&out, i > 0 ? "; " : "");
        kiln_write_string(&out, kiln_item(lines, i));
    }
    return example->gives != NULL && strcmp(kiln_buffer_c_string(&out), example->gives) == 0;
}

static bool holds(const kiln_example *example) {
    kiln_site *site = kiln_site_new();
    kiln_call *call = kiln_site_call(site);
    kiln_value lines;
    bool is_right = kiln_run_expression(call, example->call, example->over, &lines) == KILN_OK
                        ? is_answer(example, call, lines)
                        : example->fails != NULL && strstr(kiln_site_error(site), example->fails);
    if (!is_right)
        printf("FAILED: %s %s\n", example->call, kiln_site_error(site));
    kiln_site_free(site);
    return is_right;
}

/* Relaxed, so that counting does not order the threads and hide a race. */
static void record(bool is_right, size_t thread) {
    if (!is_right || thread == 0)
        atomic_fetch_add_explicit(is_right ? &passed : &failed, 1, memory_order_relaxed);
}

static void run_examples(size_t thread) {
    for (size_t i = 0; i < kiln_registry_size; i++) {
        const kiln_function *function = kiln_registry[i].function;
        size_t count = kiln_example_count(function);
        bool are_right = true;
        pthread_barrier_wait(&meeting);
        for (size_t each = 0; each < REPEATS * count; each++)
            are_right &= holds(&function->examples[each % count]);
        record(are_right, thread);
    }
}

/* Files are named by number. The first ones are maps that hold it, and the rest empty filters. */
static void make_files(void) {
    for (int i = 0; i < MAPS + FILTERS; i++) {
        char name[16];
        snprintf(name, sizeof name, "%d", i);
        FILE *file = fopen(name, "w");
        if (file == NULL || (i < MAPS && fprintf(file, "a\001%d\n", i) < 0) || fclose(file) != 0)
            err(EXIT_FAILURE, "%s", name);
    }
}

static void churn_caches(size_t thread) {
    bool are_right = true;
    for (size_t i = 0; i < LOADS_A_THREAD; i++) {
        size_t number = thread * FILTERS / THREADS + i;
        char call[100];
        char answer[16];
        snprintf(call, sizeof call, "distributed_map('a', '%zu')", number % MAPS);
        snprintf(answer, sizeof answer, "%zu.0", number % MAPS);
        are_right &= holds(&(kiln_example){call, .gives = answer});
        snprintf(call, sizeof call, "bloom_contains('a', distributed_bloom('%zu'))",
                 MAPS + number % FILTERS);
        are_right &= holds(&(kiln_example){call, .gives = "false"});
    }
    record(are_right, thread);
}

static void *run_thread(void *number) {
    run_examples(*(size_t *)number);
    churn_caches(*(size_t *)number);
    return NULL;
}

/* A race ends the program at once, so that no count of passes is printed. */
__attribute__((visibility("default"))) const char *__tsan_default_options(void) {
    return "halt_on_error=1";
}

/* The argument is an empty folder to work in. */
int main(int argc, char **argv) {
    if (argc != 2 || chdir(argv[1]) != 0)
        errx(EXIT_FAILURE, "usage: thread-tests FOLDER");
    make_files();
    pthread_t threads[THREADS];
    size_t numbers[THREADS];
    pthread_barrier_init(&meeting, NULL, THREADS);
    for (int i = 0; i < THREADS; i++) {
        numbers[i] = i;
        if (pthread_create(&threads[i], NULL, run_thread, &numbers[i]) != 0)
            return EXIT_FAILURE;
    }
    for (int i = 0; i < THREADS; i++)
        pthread_join(threads[i], NULL);
    printf("%zu passed, %zu failed\n", passed, failed);
    return failed == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
