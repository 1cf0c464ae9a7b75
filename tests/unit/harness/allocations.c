#include "tests/unit/harness/allocations.h"

#include <errno.h>
#include <stdint.h>

static _Thread_local size_t successes_left = SIZE_MAX;
static _Thread_local size_t bytes_left = SIZE_MAX;
static _Thread_local size_t bytes_given;
static _Thread_local bool has_refused;

void refuse_allocation_after(size_t count) {
    successes_left = count;
}

void cap_allocations(size_t bytes) {
    bytes_left = bytes;
}

size_t allocated_bytes(void) {
    return bytes_given;
}

bool allow_allocations(void) {
    bool refused = has_refused;
    successes_left = bytes_left = SIZE_MAX;
    has_refused = false;
    return refused;
}

static bool grants(size_t size) {
    if (successes_left-- == 0 || size > bytes_left) {
        has_refused = true;
        errno = ENOMEM;
        return false;
    }
    bytes_left -= size;
    bytes_given += size;
    return true;
}

void *__real_malloc(size_t size);
void *__real_calloc(size_t count, size_t size);
void *__real_realloc(void *block, size_t size);

void *__wrap_malloc(size_t size) {
    return grants(size) ? __real_malloc(size) : NULL;
}

void *__wrap_calloc(size_t count, size_t size) {
    return grants(count * size) ? __real_calloc(count, size) : NULL;
}

void *__wrap_realloc(void *block, size_t size) {
    return grants(size) ? __real_realloc(block, size) : NULL;
}
