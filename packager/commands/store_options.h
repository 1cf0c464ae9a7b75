/* The options of every command that reaches a store. */
#ifndef PACKAGER_STORE_OPTIONS_H
#define PACKAGER_STORE_OPTIONS_H

#include "packager/commands/command.h"
#include "packager/stores/store.h"

#define DEFAULT_TIMEOUT "30"
#define DEFAULT_RETRIES "6"

#define TIMEOUT_OPTION                                                                             \
    {                                                                                              \
        "timeout", .value = "SECONDS",                                                             \
                   .help = "give up on a stalled request (default: " DEFAULT_TIMEOUT ")"           \
    }
#define RETRIES_OPTION                                                                             \
    {                                                                                              \
        "retries", .value = "COUNT",                                                               \
                   .help = "try a failed request again (default: " DEFAULT_RETRIES ")"             \
    }

store_options chosen_store_options(const invocation *given);

#endif
