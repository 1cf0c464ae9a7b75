#include "packager/commands/command.h"
#include "packager/help/help.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

static const command *const commands[] = {
    &pack_command,      &upload_command,    &versions_command, &verify_command,
    &bootstrap_command, &install_command,   &list_command,     &describe_command,
    &eval_command,      &transform_command, &new_command,
};

static void print_help(void) {
    puts("Usage: kiln COMMAND [ARGUMENT]...\n\n" KILN_PURPOSE "\n\n"
         "Commands:");
    for (size_t i = 0; i < COUNT_OF(commands); i++)
        printf("  %-11s %s\n", commands[i]->name, commands[i]->summary);
    puts("\n'kiln COMMAND --help' has a command's options and examples; 'kiln --version' names\n"
         "this build. The exit status is 0 when done, 1 on failure and 2 on wrong usage.");
}

static const command *find_command(const char *name) {
    string_list names = {0};
    for (size_t i = 0; i < COUNT_OF(commands); i++) {
        if (same_text(commands[i]->name, name))
            return commands[i];
        LIST_ADD(&names, commands[i]->name);
    }
    fail_usage("unknown %s %s%s", name[0] == '-' ? "option" : "command", quoted(name),
               suggestion(name, &names));
}

/* A snippet cut short by a full disk must not look like success. */
static void check_output(void) {
    if (fflush(stdout) == 0 && !ferror(stdout))
        return;
    perror("kiln: cannot write to standard output");
    _exit(EXIT_FAILURE);
}

int main(int argc, char **argv) {
    atexit(check_output);
    /* A file size limit then fails the write, and what was staged is removed. */
    signal(SIGXFSZ, SIG_IGN);
    if (argc < 2)
        fail_usage("COMMAND is missing");

    const char *word = argv[1];
    if (same_text(word, "--version")) {
        puts("kiln " PACKAGE_VERSION);
    } else if (same_text(word, "--man-page")) {
        print_man_page((command_table){commands, COUNT_OF(commands)});
    } else if (same_text(word, "--bash-completion")) {
        print_bash_completion((command_table){commands, COUNT_OF(commands)});
    } else if (same_text(word, "--help") || same_text(word, "-h") || same_text(word, "help")) {
        if (argc > 2)
            print_command_help(find_command(argv[2]));
        else
            print_help();
    } else {
        const command *chosen = find_command(word);
        report_for_command(chosen->name);
        invocation given = parse_invocation(chosen, argc - 1, argv + 1);
        chosen->run(&given);
    }
    return EXIT_SUCCESS;
}
