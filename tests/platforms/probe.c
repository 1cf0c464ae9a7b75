/*
 * probe LIBRARY [PLUGIN]: loads that library, uses what glibc has changed since 2.17, and runs
 * examples: the plug-in's, or else the library's.
 */
#include "core/expression.h"
#include "core/plugin.h"

#include <dlfcn.h>
#include <gnu/libc-version.h>
#include <math.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <zlib.h>

#define PCRE2_CODE_UNIT_WIDTH 8
#include <pcre2.h>

static int constructor_runs;
static int once_runs;

__attribute__((constructor)) static void count_constructor(void) {
    constructor_runs++;
}

static void count_once(void) {
    once_runs++;
}

static void require(bool holds, const char *what) {
    if (holds)
        return;
    fprintf(stderr, "probe: %s failed\n", what);
    exit(EXIT_FAILURE);
}

static void probe_glibc(const char *path) {
    require(constructor_runs == 1, "running constructors once");
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    require(pthread_once(&once, count_once) == 0 && once_runs == 1, "pthread_once");
    struct stat status;
    require(stat(path, &status) == 0 && S_ISREG(status.st_mode) && status.st_size > 0, "stat");
    volatile double two = 2;
    require(fabs(exp(log(two)) - 2) < 1e-12 && pow(two, 10) == 1024 && sin(two) > 0.9, "libm");
}

static void probe_static_libraries(void) {
    require(crc32(0, (const Bytef *)"123456789", 9) == 0xcbf43926, "zlib");
    int error;
    PCRE2_SIZE offset;
    pcre2_code *pattern = pcre2_compile((PCRE2_SPTR) "b+", 2, 0, &error, &offset, NULL);
    require(pattern != NULL && pcre2_jit_compile(pattern, PCRE2_JIT_COMPLETE) == 0, "PCRE2's JIT");
    pcre2_match_data *match = pcre2_match_data_create(1, NULL);
    require(pcre2_jit_match(pattern, (PCRE2_SPTR) "abbc", 4, 0, 0, match, NULL) == 1, "matching");
    pcre2_match_data_free(match);
    pcre2_code_free(pattern);
}

static void print_result(const char *call, const char *over) {
    kiln_site *site = kiln_site_new();
    require(site != NULL, "allocation");
    kiln_value lines;
    puts(call);
    if (kiln_run_expression(kiln_site_call(site), call, over, &lines) == KILN_OK) {
        for (uint32_t i = 0; i < lines.count; i++)
            printf("  %.*s\n", (int)kiln_item(lines, i).size, kiln_item(lines, i).bytes);
    } else {
        printf("  %s\n", kiln_site_error(site));
    }
    kiln_site_free(site);
}

static void print_examples(const kiln_function *function) {
    if (function->behaviour == KILN_VOLATILE || function->behaviour == KILN_EFFECTS)
        return;
    for (size_t i = 0; i < KILN_MAX_EXAMPLES && function->examples[i].call != NULL; i++)
        print_result(function->examples[i].call, function->examples[i].over);
}

static void probe_plugin(const char *path) {
    kiln_site *site = kiln_site_new();
    require(site != NULL, "allocation");
    require(kiln_load_plugin(kiln_site_call(site), path) == KILN_OK, kiln_site_error(site));
    kiln_site_free(site);
    kiln_listings own = kiln_own_functions();
    for (size_t i = 0; i < own.count; i++)
        print_examples(own.items[i].function);
}

int main(int argc, char **argv) {
    require(argc == 2 || argc == 3, "naming a library");
    printf("glibc %s\n", gnu_get_libc_version());
    if (dlopen(argv[1], RTLD_NOW) == NULL)
        require(false, dlerror());
    probe_glibc(argv[1]);
    probe_static_libraries();
    if (argc == 3) {
        probe_plugin(argv[2]);
        return EXIT_SUCCESS;
    }
    for (size_t i = 0; i < kiln_registry_size; i++)
        print_examples(kiln_registry[i].function);
    /* Enough items to be hashed in vector lanes. */
    print_result("sketch_hashes(array('a', 'b', 'c', 'd', 'e', 'f', 'g', 'h', 'i', 'j', 'k', 'l', "
                 "'m', 'n', 'o', 'p', 'q'))",
                 NULL);
    return EXIT_SUCCESS;
}
