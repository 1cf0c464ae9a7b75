#include "packager/stores/progress.h"

#include "packager/support/text.h"

#include <stdio.h>
#include <unistd.h>

/* Short enough not to wrap, which would defeat the carriage return. */
enum { METER_WIDTH = 60 };

static const char *label;
static int shown_percent = -1;

void start_progress(const char *path, size_t position, size_t count) {
    if (isatty(STDERR_FILENO))
        label = formatted("[%zu/%zu] %s", position, count, path);
}

void show_progress(size_t done, size_t total) {
    if (label == NULL || total == 0)
        return;
    int percent = (int)(100 * done / total);
    if (percent != shown_percent)
        fprintf(stderr, "\r%.*s %3d%%", METER_WIDTH - (int)strlen(" 100%"), label, percent);
    shown_percent = percent;
}

void clear_progress(void) {
    if (shown_percent >= 0)
        fprintf(stderr, "\r%*s\r", METER_WIDTH, "");
    shown_percent = -1;
}

void finish_progress(const char *outcome) {
    if (label != NULL)
        note("%s: %s", label, outcome);
    label = NULL;
}
