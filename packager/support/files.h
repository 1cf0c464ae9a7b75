/* Files on disk, and sets of them in memory. */
#ifndef PACKAGER_FILES_H
#define PACKAGER_FILES_H

#include "packager/support/text.h"

/* What one folder or archive may hold. */
enum { MAX_TOTAL_BYTES = 1 << 30, MAX_FILE_COUNT = 10000 };

typedef struct file {
    const char *path; /* relative, with slashes */
    buffer content;
} file;

typedef LIST_OF(file) file_list;

void add_file(file_list *files, const char *path, buffer content);
void sort_files(file_list *files);

/* A null pointer if there is none. */
const file *find_file(const file_list *files, const char *path);

/* Whether the path is relative, and can only lead downward. */
bool stays_inside(const char *path);

/* "FOLDER/NAME", whether or not the folder was typed with a final slash. */
const char *path_in(const char *folder, const char *name);

/* Whether anything is there, even a broken link. */
bool path_exists(const char *path);
bool is_folder(const char *path);

buffer read_file(const char *path, size_t max_size);

/* Everything below the folder, sorted. Fails on a link or a device. */
file_list read_folder(const char *folder);

void make_folders(const char *path);
void make_parent_folders(const char *path);

/* Whether it is an executable, and so is written and archived with the right to run it. */
bool is_program(buffer content);

/* Writes a new file through to the disk. Other people's access to it follows the umask. */
void write_file(const char *path, buffer content);
void write_folder(const char *folder, const file_list *files);

/*
 * A hidden folder inside `parent`, where files are written before they are moved into place. It
 * is removed by close_staging or a failure, and interruptions wait until then. One at a time.
 */
const char *open_staging(const char *parent);
void close_staging(void);

#endif
