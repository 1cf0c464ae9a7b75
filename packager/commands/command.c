#include "packager/commands/command.h"

#include <getopt.h>
#include <stdio.h>
#include <stdlib.h>

/* getopt_long gives an option's letter, or for one with none, this plus its position. */
enum { OPERAND_CODE = 1, FIRST_LONG_CODE = 256 };

static const command_option help_option = {"help", 'h', .help = "show this help"};

int option_count(const command *chosen) {
    int count = 0;
    while (count < MAX_OPTIONS && chosen->options[count].name != NULL)
        count++;
    return count;
}

static void print_option(const command_option *option) {
    const char *letter = option->letter == 0 ? "   " : formatted("-%c,", option->letter);
    const char *form = formatted("--%s %s", option->name, option->value ? option->value : "");
    printf("  %s %-18s %s\n", letter, form, option->help);
}

const char *usage_of(const command *chosen) {
    return formatted("kiln %s%s%s%s", chosen->name, option_count(chosen) > 0 ? " [OPTION]..." : "",
                     *chosen->operands ? " " : "", chosen->operands);
}

void print_command_help(const command *chosen) {
    printf("Usage: %s\n\n%s.\n", usage_of(chosen), chosen->summary);
    if (chosen->details != NULL)
        printf("%s\n", chosen->details);
    puts("\nOptions:");
    for (int i = 0; i < option_count(chosen); i++)
        print_option(&chosen->options[i]);
    print_option(&help_option);
    puts("\nExamples:");
    for (int i = 0; i < MAX_EXAMPLES && chosen->examples[i] != NULL; i++)
        printf("  %s\n", chosen->examples[i]);
}

static void check_operands(const invocation *given) {
    string_list wanted = split(given->command->operands, " ");
    size_t count = given->operands.count;
    if (count < wanted.count && wanted.items[count][0] != '[')
        fail_usage("%s is missing", wanted.items[count]);
    if (count > wanted.count && strstr(given->command->operands, "...") == NULL)
        fail_usage("unexpected argument %s", quoted(given->operands.items[wanted.count]));
    for (size_t i = 0; i < count && i < wanted.count; i++) {
        if (given->operands.items[i][0] == '\0')
            fail_usage("%s is empty", wanted.items[i]);
    }
}

static _Noreturn void fail_unknown_option(const command *chosen, const char *argument) {
    if (!starts_with(argument, "--"))
        fail_usage("unknown option '-%c'", optopt);
    string_list names = {0};
    for (int i = 0; i < option_count(chosen); i++)
        LIST_ADD(&names, formatted("--%s", chosen->options[i].name));
    const char *name = copy_text(argument, strcspn(argument, "="));
    if (contains(&names, name))
        fail_usage("%s takes no value", name);
    fail_usage("unknown option %s%s", quoted(name), suggestion(name, &names));
}

static bool takes_many(const command_option *option) {
    return option->value != NULL && strstr(option->value, "...") != NULL;
}

/* Once the operands are all there, further words go to the last option that takes "FILE...". */
static void add_operand(invocation *given, string_list *open_list, const char *word) {
    bool is_extra = given->operands.count >= split(given->command->operands, " ").count;
    string_list *list = is_extra && open_list != NULL ? open_list : &given->operands;
    LIST_ADD(list, word);
}

invocation parse_invocation(const command *chosen, int argc, char **argv) {
    int count = option_count(chosen);
    struct option table[MAX_OPTIONS + 2] = {{0}};
    buffer letters = {0};
    append(&letters, "-:");
    for (int i = 0; i <= count; i++) {
        const command_option *option = i < count ? &chosen->options[i] : &help_option;
        int code = option->letter != 0 ? option->letter : FIRST_LONG_CODE + i;
        table[i] = (struct option){option->name, option->value != NULL, NULL, code};
        if (option->letter != 0)
            append_format(&letters, "%c%s", option->letter, option->value != NULL ? ":" : "");
    }

    invocation given = {.command = chosen};
    string_list *open_list = NULL;
    for (int code; (code = getopt_long(argc, argv, letters.bytes, table, NULL)) != -1;) {
        if (code == help_option.letter) {
            print_command_help(chosen);
            exit(EXIT_SUCCESS);
        }
        if (code == OPERAND_CODE)
            add_operand(&given, open_list, optarg);
        if (code == ':')
            fail_usage("%s needs a value", argv[optind - 1]);
        if (code == '?')
            fail_unknown_option(chosen, argv[optind - 1]);
        for (int i = 0; i < count; i++) {
            if (table[i].val != code)
                continue;
            if (optarg != NULL && *optarg == '\0' && !chosen->options[i].may_be_empty)
                fail_usage("--%s needs a value", table[i].name);
            LIST_ADD(&given.values[i], optarg == NULL ? "" : optarg);
            open_list = takes_many(&chosen->options[i]) ? &given.values[i] : NULL;
        }
    }
    for (int i = optind; i < argc; i++)
        add_operand(&given, open_list, argv[i]);
    check_operands(&given);
    return given;
}

const string_list *option_values(const invocation *given, const char *name) {
    for (int i = 0; i < option_count(given->command); i++) {
        if (same_text(given->command->options[i].name, name))
            return &given->values[i];
    }
    fail("%s has no option --%s", given->command->name, name);
}

const char *option_value(const invocation *given, const char *name, const char *otherwise) {
    const string_list *values = option_values(given, name);
    if (values->count > 1)
        fail_usage("--%s is given more than once", name);
    return values->count == 0 ? otherwise : values->items[0];
}
