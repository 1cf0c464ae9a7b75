/*
 * For programs. Today's start-up code leaves the constructors to glibc, but before 2.34 glibc runs
 * them only through a function that the program passes in.
 */

typedef void constructor(int argc, char **argv, char **environment);

extern constructor *const __init_array_start[];
extern constructor *const __init_array_end[];

int __real___libc_start_main(void *main, int argc, char **argv, constructor *start, void *finish,
                             void *finish_loader, void *stack_end);

static void run_constructors(int argc, char **argv, char **environment) {
    for (constructor *const *next = __init_array_start; next != __init_array_end; next++)
        (*next)(argc, argv, environment);
}

int __wrap___libc_start_main(void *main, int argc, char **argv, constructor *start, void *finish,
                             void *finish_loader, void *stack_end) {
    (void)start;
    return __real___libc_start_main(main, argc, argv, run_constructors, finish, finish_loader,
                                    stack_end);
}
