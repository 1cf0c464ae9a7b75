/* A registry of descriptors that are awkward to pack. Their bodies are never run. */
#include "core/registry.h"

static kiln_status identity(kiln_call *call, const kiln_value *arg) {
    return kiln_return(call, arg[0]);
}

static const kiln_function contains = {
    .name = "contains",
    .doc = "Finds é, € and 🔥 in a | b. Spark has a function of this name.",
    .forms = {{"(s string) -> string", .scalar = identity}},
    .examples = {{"contains(CONTAINS('it\\'s contains(x)'))", .gives = "'it\\'s contains(x)'"}},
};

static const kiln_function counter = {
    .name = "counter",
    .doc = "Remembers earlier rows.",
    .behaviour = KILN_STATEFUL,
    .forms = {{"(n int) -> int", .scalar = identity}},
};

static const kiln_function read_secret = {
    .name = "read_secret",
    .doc = "Reaches outside the query.",
    .behaviour = KILN_EFFECTS,
    .forms = {{"(path string) -> string", .scalar = identity}},
};

const kiln_listing kiln_registry[] = {
    {&contains, "text"},
    {&counter, "window"},
    {&read_secret, "external"},
};
const size_t kiln_registry_size = sizeof kiln_registry / sizeof kiln_registry[0];
