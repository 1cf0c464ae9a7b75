/*
 * Runs every function's examples on many threads at once, under ThreadSanitizer. The threads meet
 * before each function, so that they reach whatever it sets up on first use together.
 */
#include "core/expression.h"
#include "core/registry.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>

enum { THREADS = 8, REPEATS = 3 };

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
        printf("FAILED: %s\n", example->call);
    kiln_site_free(site);
    return is_right;
}

static void *run_examples(void *is_counted) {
    for (size_t i = 0; i < kiln_registry_size; i++) {
        const kiln_function *function = kiln_registry[i].function;
        size_t count = kiln_example_count(function);
        bool are_right = true;
        pthread_barrier_wait(&meeting);
        for (size_t each = 0; each < REPEATS * count; each++)
            are_right &= holds(&function->examples[each % count]);
        /* Relaxed, so that counting does not order the threads and hide a race. */
        if (!are_right || is_counted != NULL)
            atomic_fetch_add_explicit(are_right ? &passed : &failed, 1, memory_order_relaxed);
    }
    return NULL;
}

/* A race ends the program at once, so that no count of passes is printed. */
__attribute__((visibility("default"))) const char *__tsan_default_options(void) {
    return "halt_on_error=1";
}

int main(void) {
    pthread_t threads[THREADS];
    pthread_barrier_init(&meeting, NULL, THREADS);
    for (int i = 0; i < THREADS; i++) {
        if (pthread_create(&threads[i], NULL, run_examples, i == 0 ? threads : NULL) != 0)
            return EXIT_FAILURE;
    }
    for (int i = 0; i < THREADS; i++)
        pthread_join(threads[i], NULL);
    printf("%zu passed, %zu failed\n", passed, failed);
    return failed == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
