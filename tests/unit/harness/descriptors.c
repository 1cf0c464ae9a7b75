#include "core/descriptor.h"
#include "tests/unit/harness/harness.h"

void check_descriptor(const kiln_function *function) {
    kiln_site *site = test_site();
    kiln_status status = kiln_check_descriptor(kiln_site_call(site), function);
    cr_assert(status == KILN_OK, "%s: %s", function->name, kiln_site_error(site));
    for (size_t i = 0; i < kiln_example_count(function); i++)
        expect_example(function->examples[i]);
}
