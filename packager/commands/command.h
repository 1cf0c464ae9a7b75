/* A command is one file in this folder, a line here, and a line in main.c's table. */
#ifndef PACKAGER_COMMAND_H
#define PACKAGER_COMMAND_H

#include "packager/support/text.h"

enum { MAX_OPTIONS = 8, MAX_EXAMPLES = 4 };

typedef struct command_option {
    const char *name;
    char letter;
    const char *value; /* what the help calls it; a null pointer for a switch */
    const char *help;
    bool may_be_empty;
} command_option;

/* For commands that look at functions: see load_own_functions_from. */
#define OWN_FUNCTIONS_OPTION                                                                       \
    { "file", 'f', "FILE", "a manifest, to have its own functions too" }

typedef struct invocation invocation;

/* Its help is printed from this. Each array ends at its first empty entry. */
typedef struct command {
    const char *name;
    const char *operands; /* "BUNDLE URL", "[NAME]" or "FILE...": it also decides how many fit */
    const char *summary;
    const char *details;
    command_option options[MAX_OPTIONS];
    const char *examples[MAX_EXAMPLES];
    string_list (*choices)(void); /* words for the first operand, for completion; optional */
    void (*run)(const invocation *given);
} command;

struct invocation {
    const command *command;
    string_list operands;
    string_list values[MAX_OPTIONS]; /* by option; "" each time a switch is given */
};

/* Fails on wrong usage, and exits after printing the help if that was asked for. */
invocation parse_invocation(const command *chosen, int argc, char **argv);

int option_count(const command *chosen);

/* Such as "kiln pack [OPTION]...". */
const char *usage_of(const command *chosen);
void print_command_help(const command *chosen);

const string_list *option_values(const invocation *given, const char *name);

/* For an option that may be given once. */
const char *option_value(const invocation *given, const char *name, const char *otherwise);

extern const command bootstrap_command;
extern const command describe_command;
extern const command eval_command;
extern const command install_command;
extern const command list_command;
extern const command new_command;
extern const command pack_command;
extern const command transform_command;
extern const command upload_command;
extern const command verify_command;
extern const command versions_command;

#endif
