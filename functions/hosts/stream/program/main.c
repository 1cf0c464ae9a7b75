/* The program that a bundle carries for ADD FILE: `kiln transform`, with that bundle's functions.
 */
#include "hosts/stream/format.h"
#include "hosts/stream/program/bundle.h"
#include "hosts/stream/program/words.h"
#include "hosts/stream/transform.h"

#include <errno.h>
#include <getopt.h>
#include <stdio.h>
#include <stdlib.h>

static int print_help(const char *program, const kiln_offer *offer) {
    printf("Usage: %s --columns 'NAME TYPE, ...' [--format FORMAT] EXPRESSION...\n\n"
           "Reads rows on standard input, and writes a column for each expression.\n" STREAM_DETAILS
           "\nFORMAT is " STREAM_FORMAT_NAMES ".\n\nThe functions of %s:\n",
           program, offer->bundle);
    for (size_t i = 0; i < offer->count; i++)
        printf("  %s\n", offer->items[i].name);
    if (fflush(stdout) == 0 && !ferror(stdout))
        return EXIT_SUCCESS;
    fprintf(stderr, "%s: cannot write to standard output: %s\n", program, strerror(errno));
    return EXIT_FAILURE;
}

/* getopt_long has already said what is wrong where `fault` is a null pointer. */
static int fail_usage(const char *program, const char *fault) {
    if (fault != NULL)
        fprintf(stderr, "%s: %s\n", program, fault);
    fprintf(stderr, "Try '%s --help'.\n", program);
    return STREAM_EXIT_USAGE;
}

static int run(int argc, char **argv, stream_request request) {
    static const struct option options[] = {{"columns", required_argument, NULL, 'c'},
                                            {"format", required_argument, NULL, 'F'},
                                            {"help", no_argument, NULL, 'h'},
                                            {0}};
    for (int code; (code = getopt_long(argc, argv, "c:h", options, NULL)) != -1;) {
        if (code == 'h')
            return print_help(request.program, request.offer);
        if (code == '?')
            return fail_usage(request.program, NULL);
        const char **value = code == 'c' ? &request.columns : &request.format;
        if (*value != NULL)
            return fail_usage(request.program, "an option is given more than once");
        *value = optarg;
    }
    if (request.columns == NULL)
        return fail_usage(request.program, "--columns is missing");
    if (*request.columns == '\0')
        return fail_usage(request.program, "--columns needs a value. Hive ends a word at a quote, "
                                           "so put a space before the value, and not '='");
    if (optind == argc)
        return fail_usage(request.program, "EXPRESSION... is missing");
    request.expressions = (const char *const *)argv + optind;
    request.expression_count = (size_t)(argc - optind);
    return stream_transform(&request);
}

static int run_bundle(int argc, char **argv, const char *program, kiln_site *site) {
    stream_bundle bundle = {0};
    if (stream_open_bundle(kiln_site_call(site), &bundle) != KILN_OK) {
        fprintf(stderr, "%s: %s\n", program, kiln_site_error(site));
        return EXIT_FAILURE;
    }
    kiln_status loaded = stream_load_own_functions(kiln_site_call(site), &bundle);
    int status = run(argc, argv, (stream_request){.program = program, .offer = &bundle.offer});
    if (status == STREAM_EXIT_USAGE && loaded != KILN_OK)
        fprintf(stderr, "%s: the bundle's own functions are missing here: %s\n", program,
                kiln_site_error(site));
    return status;
}

int main(int argc, char **argv) {
    const char *program = program_invocation_short_name;
    kiln_site *site = kiln_site_new();
    if (site == NULL) {
        fprintf(stderr, "%s: out of memory\n", program);
        return EXIT_FAILURE;
    }
    int status = run_bundle(stream_mend_words(argc, argv), argv, program, site);
    kiln_site_free(site);
    return status;
}
