#include "packager/plugin/isolation.h"

#include "core/site.h"
#include "packager/support/text.h"

#include <signal.h>
#include <stdio.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

/* Shared with the child, whose exit status alone would let a call of exit(0) pass. */
typedef struct verdict {
    bool has_returned;
    char message[1024];
} verdict;

static _Noreturn void run_as_child(risky_step step, const void *subject, unsigned seconds,
                                   verdict *shared) {
    dup2(STDERR_FILENO, STDOUT_FILENO);
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, NULL);
    signal(SIGALRM, SIG_DFL);
    alarm(seconds);

    kiln_site *site = kiln_site_new();
    if (site == NULL)
        fail("out of memory");
    if (step(kiln_site_call(site), subject) != KILN_OK)
        snprintf(shared->message, sizeof shared->message, "%s", kiln_site_error(site));
    fflush(stdout);
    shared->has_returned = true;
    _exit(0);
}

static const char *fault_of(int status, const verdict *shared, unsigned seconds) {
    if (WIFSIGNALED(status) && WTERMSIG(status) == SIGALRM)
        return formatted("does not finish in %u second%s", seconds, seconds == 1 ? "" : "s");
    if (WIFSIGNALED(status))
        return formatted("crashes (%s)", strsignal(WTERMSIG(status)));
    if (!shared->has_returned)
        return formatted("ends the process (exit status %d)", WEXITSTATUS(status));
    return *shared->message == '\0' ? NULL : formatted("%s", shared->message);
}

const char *fault_in(risky_step step, const void *subject, unsigned seconds) {
    verdict *shared =
        mmap(NULL, sizeof *shared, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    if (shared == MAP_FAILED)
        fail("out of memory");
    fflush(stdout);
    pid_t child = fork();
    if (child == 0)
        run_as_child(step, subject, seconds, shared);
    int status = 0;
    if (child < 0 || waitpid(child, &status, 0) < 0)
        fail_system("cannot run a child process");
    const char *fault = fault_of(status, shared, seconds);
    munmap(shared, sizeof *shared);
    return fault;
}
