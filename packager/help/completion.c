#include "packager/help/help.h"

#include <stdio.h>

/* Where no word fits, bash falls back on file names. */
static const char script_start[] =
    "# Bash completion for kiln.\n"
    "_kiln() {\n"
    "    local current=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]}\n"
    "    local options='' valued='' choices='' repeats=false\n"
    "    case ${COMP_WORDS[1]} in\n";

static const char script_end[] =
    "\n"
    "    local words=$choices i\n"
    "    for ((i = 2; i < COMP_CWORD; i++)); do\n"
    "        if [[ ${COMP_WORDS[i]} != -* && \" $valued = \" != *\" ${COMP_WORDS[i - 1]} \"* ]]; "
    "then\n"
    "            $repeats || words=''\n"
    "        fi\n"
    "    done\n"
    "    if ((COMP_CWORD == 1)); then\n"
    "        words=\"$commands help --help --version\"\n"
    "    elif [[ \" $valued = \" == *\" $previous \"* ]]; then\n"
    "        words=''\n"
    "    elif [[ $current == -* ]]; then\n"
    "        words=\"$options --help\"\n"
    "    elif [[ ${COMP_WORDS[1]} == help ]]; then\n"
    "        words=$commands\n"
    "    fi\n"
    "    mapfile -t COMPREPLY < <(compgen -W \"$words\" -- \"$current\")\n"
    "}\n"
    "complete -o default -F _kiln kiln\n";

static void print_case(const command *shown) {
    string_list options = {0};
    string_list valued = {0};
    for (int i = 0; i < option_count(shown); i++) {
        const command_option *option = &shown->options[i];
        LIST_ADD(&options, formatted("--%s", option->name));
        if (option->value != NULL)
            LIST_ADD(&valued, formatted("--%s", option->name));
        if (option->value != NULL && option->letter != 0)
            LIST_ADD(&valued, formatted("-%c", option->letter));
    }
    string_list choices = shown->choices == NULL ? (string_list){0} : shown->choices();
    printf("    %s) options='%s' valued='%s' choices='%s' repeats=%s ;;\n", shown->name,
           join(&options, " "), join(&valued, " "), join(&choices, " "),
           strstr(shown->operands, "...") == NULL ? "false" : "true");
}

void print_bash_completion(command_table commands) {
    string_list names = {0};
    fputs(script_start, stdout);
    FOR_EACH(shown, &commands) {
        print_case(*shown);
        LIST_ADD(&names, (*shown)->name);
    }
    printf("    esac\n    local commands='%s'\n", join(&names, " "));
    fputs(script_end, stdout);
}
