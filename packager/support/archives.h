/* Archives. What is written depends on nothing but the files: no clock, zone, owner or umask. */
#ifndef PACKAGER_ARCHIVES_H
#define PACKAGER_ARCHIVES_H

#include "packager/support/files.h"

/* In the order given. */
buffer make_zip(const file_list *files);

/* `name` is for messages. */
string_list zip_entry_names(const char *name, buffer content);

/* The files go below `folder`. */
buffer make_tar_gz(const char *folder, const file_list *files);

/*
 * The files of a tar archive, plain or gzipped, sorted. Fails on a link, a device, a path that
 * leads outside or comes twice, and on too much content. `name` is for messages.
 */
file_list read_tar(const char *name, const void *bytes, size_t size);

#endif
