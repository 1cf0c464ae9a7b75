#include "packager/help/help.h"

#include <stdio.h>

/* roff would read these as its own, or print them as marks that no shell takes. */
static const char *escaped(const char *text) {
    text = replace_all(text, "\\", "\\e");
    text = replace_all(text, "-", "\\-");
    text = replace_all(text, "'", "\\(aq");
    text = replace_all(text, "`", "\\(ga");
    text = replace_all(text, "\n", "\n\\&");
    return formatted("\\&%s", text);
}

static void print_option(const command_option *option) {
    puts(".TP");
    if (option->letter != 0)
        printf("\\fB\\-%c\\fR, ", option->letter);
    printf("\\fB\\-\\-%s\\fR", escaped(option->name));
    if (option->value != NULL)
        printf(" \\fI%s\\fR", escaped(option->value));
    printf("\n%s\n", escaped(option->help));
}

static void print_command(const command *shown) {
    printf(".SS %s\n%s.\n", escaped(usage_of(shown)), escaped(shown->summary));
    if (shown->details != NULL)
        printf("%s\n", escaped(shown->details));
    for (int i = 0; i < option_count(shown); i++)
        print_option(&shown->options[i]);
    puts(".PP\nExamples:\n.RS\n.EX");
    for (int i = 0; i < MAX_EXAMPLES && shown->examples[i] != NULL; i++)
        puts(escaped(shown->examples[i]));
    puts(".EE\n.RE");
}

void print_man_page(command_table commands) {
    puts(".TH KILN 1 \"\" \"kiln " PACKAGE_VERSION "\" \"User Commands\"\n"
         ".nh\n.ad l\n"
         ".SH NAME\nkiln \\- pack Hive functions and ship them to a cluster\n"
         ".SH SYNOPSIS\n\\fBkiln\\fR \\fICOMMAND\\fR [\\fIARGUMENT\\fR]...\n"
         ".SH DESCRIPTION");
    puts(escaped(KILN_PURPOSE));
    puts("Results go to standard output; messages and progress go to standard error.\n"
         ".SH OPTIONS");
    print_option(&(command_option){"help", 'h',
                                   .help = "list the commands or, after a command, explain it"});
    print_option(&(command_option){"version", .help = "name this build"});
    print_option(&(command_option){"man-page", .help = "print this page's source"});
    print_option(
        &(command_option){"bash-completion", .help = "print a completion script for bash"});
    puts(".SH COMMANDS");
    FOR_EACH(shown, &commands)
        print_command(*shown);
    puts(".SH EXIT STATUS\n0 when done, 1 on failure and 2 on wrong usage.");
}
