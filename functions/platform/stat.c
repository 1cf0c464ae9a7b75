/* Before glibc 2.33 these were not in the library: its headers turned them into __fxstatat. */
#include <fcntl.h>
#include <sys/stat.h>

/* The version of struct stat's layout. */
#ifdef __x86_64__
enum { LAYOUT = 1 };
#else
enum { LAYOUT = 0 };
#endif

int __fxstat(int layout, int descriptor, struct stat *status);
int __fxstatat(int layout, int folder, const char *path, struct stat *status, int flags);

/* NOLINTBEGIN(readability-inconsistent-declaration-parameter-name) */
int fstat(int descriptor, struct stat *status) {
    return __fxstat(LAYOUT, descriptor, status);
}

int fstatat(int folder, const char *path, struct stat *status, int flags) {
    return __fxstatat(LAYOUT, folder, path, status, flags);
}

int stat(const char *path, struct stat *status) {
    return fstatat(AT_FDCWD, path, status, 0);
}

int lstat(const char *path, struct stat *status) {
    return fstatat(AT_FDCWD, path, status, AT_SYMLINK_NOFOLLOW);
}
/* NOLINTEND(readability-inconsistent-declaration-parameter-name) */
