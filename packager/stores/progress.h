/* A line a file on standard error, if that is a terminal. */
#ifndef PACKAGER_PROGRESS_H
#define PACKAGER_PROGRESS_H

#include <stddef.h>

/* Files count from 1. */
void start_progress(const char *path, size_t position, size_t count);

/* Shows how far a transfer is, until clear_progress makes room for other messages. */
void show_progress(size_t done, size_t total);
void clear_progress(void);

void finish_progress(const char *outcome);

#endif
