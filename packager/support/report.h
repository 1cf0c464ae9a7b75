/* Messages, which go to standard error. `kiln` stops at its first failure. */
#ifndef PACKAGER_REPORT_H
#define PACKAGER_REPORT_H

#define PRINTF_LIKE(position) __attribute__((format(printf, (position), (position) + 1)))

enum { EXIT_USAGE = 2 };

/* A place in one of the user's files. Lines count from 1; 0 is the file as a whole. */
typedef struct place {
    const char *file;
    unsigned long line;
} place;

PRINTF_LIKE(1) void note(const char *format, ...);

PRINTF_LIKE(1) _Noreturn void fail(const char *format, ...);
PRINTF_LIKE(2) _Noreturn void fail_at(place where, const char *format, ...);

/* Adds what errno says. */
PRINTF_LIKE(1) _Noreturn void fail_system(const char *format, ...);

/* Points to the help of the command that is running, and exits with EXIT_USAGE. */
PRINTF_LIKE(1) _Noreturn void fail_usage(const char *format, ...);

void report_for_command(const char *name);

#endif
