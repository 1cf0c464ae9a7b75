#include "packager/support/report.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char *running_command;

void report_for_command(const char *name) {
    running_command = name;
}

/* A macro, because only the function that has the `...` can read it. */
#define PRINT_MESSAGE(prefix, format)                                                              \
    do {                                                                                           \
        va_list arguments;                                                                         \
        va_start(arguments, format);                                                               \
        fputs(prefix, stderr);                                                                     \
        vfprintf(stderr, format, arguments);                                                       \
        va_end(arguments);                                                                         \
    } while (0)

void note(const char *format, ...) {
    PRINT_MESSAGE("", format);
    fputc('\n', stderr);
}

void fail(const char *format, ...) {
    PRINT_MESSAGE("kiln: ", format);
    fputc('\n', stderr);
    exit(EXIT_FAILURE);
}

void fail_at(place where, const char *format, ...) {
    fprintf(stderr, "kiln: %s", where.file);
    if (where.line > 0)
        fprintf(stderr, ":%lu", where.line);
    PRINT_MESSAGE(": ", format);
    fputc('\n', stderr);
    exit(EXIT_FAILURE);
}

void fail_system(const char *format, ...) {
    const char *cause = strerror(errno);
    PRINT_MESSAGE("kiln: ", format);
    fprintf(stderr, ": %s\n", cause);
    exit(EXIT_FAILURE);
}

void fail_usage(const char *format, ...) {
    PRINT_MESSAGE("kiln: ", format);
    if (running_command == NULL)
        fputs("\nTry 'kiln --help'.\n", stderr);
    else
        fprintf(stderr, "\nTry 'kiln %s --help'.\n", running_command);
    exit(EXIT_USAGE);
}
