/* The linker sends malloc, calloc and realloc through here, so that tests can make them fail. */
#ifndef KILN_TESTS_ALLOCATIONS_H
#define KILN_TESTS_ALLOCATIONS_H

#include <stdbool.h>
#include <stddef.h>

/* Lets `count` allocations succeed, and refuses the one after them. */
void refuse_allocation_after(size_t count);

/* Refuses whatever would take the bytes asked for from now on past `bytes`. */
void cap_allocations(size_t bytes);

/* All that this thread has been given so far, freed or not. */
size_t allocated_bytes(void);

/* Undoes refusing and capping, and tells whether anything was refused. */
bool allow_allocations(void);

#endif
