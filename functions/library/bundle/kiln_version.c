#include "kiln.h"

static kiln_status kiln_version(kiln_call *call, const kiln_value *arg) {
    (void)arg;
    return kiln_return(call, kiln_c_string(call->bundle));
}

const kiln_function kiln_fn_kiln_version = {
    .name = "kiln_version",
    .doc = "The name and version of the bundle that this session has loaded, such as "
           "'analytics 1.4.0'. Where a session has added two versions, it names the one that "
           "answers. In the `kiln` command it gives 'no bundle'.",
    /* An engine must not answer from a result that it cached before an upgrade. */
    .behaviour = KILN_VOLATILE,
    .forms = {{"() -> string", .scalar = kiln_version}},
    .examples = {{"kiln_version()", .gives = "'no bundle'"}},
};
