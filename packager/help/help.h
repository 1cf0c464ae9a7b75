/* The man page and bash completion, printed from the table of commands. */
#ifndef PACKAGER_HELP_H
#define PACKAGER_HELP_H

#include "packager/commands/command.h"

#define KILN_PURPOSE                                                                               \
    "Packs Kiln's functions into a bundle for Hive and Spark, and ships it to a cluster."

typedef struct command_table {
    const command *const *items;
    size_t count;
} command_table;

void print_man_page(command_table commands);
void print_bash_completion(command_table commands);

#endif
