/* What a body asks of its call: failure, memory and type variables. */
#include "core/site_internal.h"

#include <stdarg.h>
#include <stdio.h>

kiln_status kiln_fail(kiln_call *call, const char *format, ...) {
    if (call->failed)
        return KILN_FAILED;
    call->failed = true;

    kiln_site *site = kiln_site_of(call);
    size_t used = 0;
    if (site->function != NULL)
        used = (size_t)snprintf(site->error, sizeof site->error, "%.100s: ", site->function->name);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(site->error + used, sizeof site->error - used, format, arguments);
    va_end(arguments);
    return KILN_FAILED;
}

kiln_status kiln_fail_for_memory(kiln_call *call) {
    return kiln_fail(call, "out of memory (one call may use at most %zu GiB)",
                     KILN_MAX_ARENA >> 30);
}

void *kiln_allocate(kiln_call *call, size_t count, size_t size) {
    size_t total = 0;
    void *taken = NULL;
    if (!__builtin_mul_overflow(count, size, &total))
        taken = kiln_arena_take(kiln_site_of(call)->memory, total);
    if (taken == NULL && kiln_fail_for_memory(call) != KILN_OK)
        return NULL;
    return taken;
}

void *kiln_allocate_zeros(kiln_call *call, size_t count, size_t size) {
    void *taken = kiln_allocate(call, count, size);
    return taken == NULL ? NULL : memset(taken, 0, count * size);
}

kiln_status kiln_defer(kiln_call *call, void (*release)(void *), void *resource) {
    kiln_cleanup *cleanup = kiln_allocate(call, 1, sizeof *cleanup);
    if (cleanup == NULL) {
        release(resource);
        return KILN_FAILED;
    }
    kiln_arena *arena = kiln_site_of(call)->memory;
    *cleanup = (kiln_cleanup){.next = arena->cleanups, .release = release, .resource = resource};
    arena->cleanups = cleanup;
    return KILN_OK;
}

static void free_arena(void *arena) {
    kiln_arena_free(arena);
}

void *kiln_site_allocate_with_arenas(kiln_site *site, size_t size, size_t arena_count) {
    kiln_arena *previous = site->memory;
    site->memory = &site->lasting;
    kiln_arena *arenas = kiln_allocate_zeros(&site->call, 1, size);
    for (size_t i = 0; arenas != NULL && i < arena_count; i++) {
        if (kiln_defer(&site->call, free_arena, &arenas[i]) != KILN_OK)
            arenas = NULL;
    }
    site->memory = previous;
    return arenas;
}

/* Two arenas take turns, so that a body can return the old value as it keeps the new. */
typedef struct kept_memory {
    kiln_arena arenas[2];
    int current;
} kept_memory;

kiln_status kiln_keep(kiln_call *call, kiln_kept *kept, kiln_value value) {
    kiln_site *site = kiln_site_of(call);
    if (kept->memory == NULL)
        kept->memory = kiln_site_allocate_with_arenas(site, sizeof(kept_memory), 2);
    kept_memory *memory = kept->memory;
    if (memory == NULL)
        return KILN_FAILED;

    kiln_arena *previous = site->memory;
    site->memory = &memory->arenas[!memory->current];
    kiln_arena_reset(site->memory);
    kiln_status status = kiln_copy(call, &value);
    site->memory = previous;
    KILN_TRY(status);

    memory->current = !memory->current;
    kept->value = value;
    return KILN_OK;
}

bool kiln_is_constant(const kiln_call *call, int argument) {
    const kiln_site *site = (const kiln_site *)call;
    return argument >= 0 && argument < call->argc && site->bindings[argument].is_constant;
}

const kiln_type *kiln_variable(const kiln_call *call, char letter) {
    const kiln_site *site = (const kiln_site *)call;
    const kiln_type *type = kiln_is_capital(letter) ? site->variables[letter - 'A'] : NULL;
    return type != NULL ? type : kiln_primitive_type(KILN_VOID);
}
