#include "core/expression.h"
#include "packager/commands/command.h"
#include "packager/plugin/plugin.h"

#include <stdio.h>

static void run(const invocation *given) {
    load_own_functions_from(option_value(given, "file", NULL));
    const char *over = option_value(given, "over", NULL);
    kiln_site *site = kiln_site_new();
    if (site == NULL)
        fail("out of memory");
    kiln_value lines;
    if (kiln_run_expression(kiln_site_call(site), given->operands.items[0], over, &lines) !=
        KILN_OK) {
        const char *message = formatted("%s", kiln_site_error(site));
        kiln_site_free(site);
        fail("%s", message);
    }
    for (uint32_t i = 0; i < lines.count; i++) {
        kiln_value line = kiln_item(lines, i);
        fwrite(line.bytes, 1, line.size, stdout);
        putchar('\n');
    }
    kiln_site_free(site);
}

const command eval_command = {
    .name = "eval",
    .operands = "EXPRESSION",
    .summary = "Run one call, with no JVM, and print a line for each row of its result",
    .details = "Where the expression names columns, --over gives their rows, the columns being in\n"
               "order of first use.",
    .options = {{"over", .value = "ROWS", .may_be_empty = true,
                 .help = "such as \"1, 2\" or \"('a', 1), ('b', 2)\""},
                OWN_FUNCTIONS_OPTION},
    .examples = {"kiln eval \"to_upper('Stephen King')\"", "kiln eval 'collect(x)' --over '3, 7'",
                 "kiln eval 'numeric_range(3)'"},
    .run = run,
};
