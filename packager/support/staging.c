#include "packager/support/files.h"

#include <ftw.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>

static const char *staging;
static sigset_t earlier_signals;

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *walk) {
    (void)status, (void)kind, (void)walk;
    return remove(path);
}

void close_staging(void) {
    if (staging == NULL)
        return;
    if (nftw(staging, remove_entry, 16, FTW_DEPTH | FTW_PHYS) != 0)
        note("Could not remove %s, which is no longer needed.", staging);
    staging = NULL;
    sigprocmask(SIG_SETMASK, &earlier_signals, NULL);
}

const char *open_staging(const char *parent) {
    static bool closes_at_exit;
    if (!closes_at_exit)
        closes_at_exit = atexit(close_staging) == 0;

    sigset_t interruptions;
    sigemptyset(&interruptions);
    sigaddset(&interruptions, SIGHUP);
    sigaddset(&interruptions, SIGINT);
    sigaddset(&interruptions, SIGTERM);
    sigprocmask(SIG_BLOCK, &interruptions, &earlier_signals);

    make_folders(parent);
    staging = mkdtemp(formatted("%s/.kiln-XXXXXX", parent));
    if (staging == NULL)
        fail_system("cannot write in %s", parent);
    return staging;
}
