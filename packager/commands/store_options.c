#include "packager/commands/store_options.h"

#include <stdlib.h>

enum { MAX_TIMEOUT = 3600, MAX_RETRIES = 100 };

static long number_option(const invocation *given, const char *name, const char *otherwise,
                          long least, long most) {
    const char *text = option_value(given, name, otherwise);
    long number = strtol(text, NULL, 10);
    if (!is_made_of(text, DIGITS) || number < least || number > most)
        fail_usage("--%s takes a whole number from %ld to %ld, not %s", name, least, most,
                   quoted(text));
    return number;
}

store_options chosen_store_options(const invocation *given) {
    return (store_options){
        .timeout_seconds = number_option(given, "timeout", DEFAULT_TIMEOUT, 1, MAX_TIMEOUT),
        .retries = number_option(given, "retries", DEFAULT_RETRIES, 0, MAX_RETRIES),
    };
}
