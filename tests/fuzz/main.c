#include "tests/fuzz/target.h"
#include "tests/unit/harness/allocations.h"

#include <err.h>
#include <stdio.h>
#include <stdlib.h>

/* Large numbers ask for results that are legal, but slow to make. */
enum { MEMORY_CAP = 4 << 20, MEMORY_CAP_FOR_DENSE_STATES = 64 << 20 };

static const fuzz_target targets[] = {
    {"json", start_arguments, run_arguments,
     " from_json json_map json_split to_camel_case from_camel_case "},
    {"paths", start_arguments, run_arguments,
     " json_extract json_extract_all json_extract_scalar json_each json_tree json_array_length "
     "json_object_keys "},
    {"dates", start_arguments, run_arguments, " date "},
    {"sketches", start_arguments, run_arguments, " bloom hll sketch statistics "},
    {"text", start_arguments, run_arguments, " geo ip text url xunit "},
    {"partials", start_partials, run_partial, NULL},
    {"types", start_types, run_type, NULL},
    {"expressions", start_expressions, run_expression, NULL},
    {"rows", start_rows, run_rows, NULL},
    {"manifests", start_manifests, run_manifest, NULL},
};

static const fuzz_target *target;
static kiln_site *lasting;

void save_seed(kiln_value seed) {
    static int count;
    char path[32];
    snprintf(path, sizeof path, "corpus/seed-%d", count++);
    FILE *file = fopen(path, "w");
    if (file == NULL || fwrite(seed.bytes, 1, seed.size, file) != seed.size || fclose(file) != 0)
        err(EXIT_FAILURE, "%s", path);
}

kiln_value take_field(kiln_value *rest, const char *separator) {
    kiln_value whole = *rest;
    int64_t end = kiln_find_text(whole, kiln_c_string(separator), 0);
    *rest = end < 0 ? kiln_null() : kiln_slice(whole, end + strlen(separator), SIZE_MAX);
    return end < 0 ? whole : kiln_slice(whole, 0, end);
}

const char *terminated(kiln_call *call, kiln_value text) {
    kiln_buffer out = kiln_new_buffer(call);
    kiln_write_string(&out, text);
    return kiln_buffer_c_string(&out);
}

int LLVMFuzzerInitialize(int *argc, char ***argv) {
    (void)argc, (void)argv;
    for (size_t i = 0; i < kiln_registry_size; i++) {
        if (kiln_registry[i].function->behaviour == KILN_EFFECTS)
            errx(EXIT_FAILURE, "%s has effects, so rules.am must leave it out",
                 kiln_registry[i].function->name);
    }
    const char *name = getenv("KILN_FUZZ");
    for (size_t i = 0; name != NULL && i < sizeof targets / sizeof *targets; i++) {
        if (strcmp(targets[i].name, name) == 0)
            target = &targets[i];
    }
    if (target == NULL)
        errx(EXIT_FAILURE, "KILN_FUZZ does not name a target");
    lasting = kiln_site_new();
    if (target->start(kiln_site_call(lasting), target) != KILN_OK)
        errx(EXIT_FAILURE, "%s", kiln_site_error(lasting));
    return 0;
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    kiln_site *site = kiln_site_new();
    cap_allocations(target->run == run_partial ? MEMORY_CAP_FOR_DENSE_STATES : MEMORY_CAP);
    target->run(site, kiln_string((const char *)bytes, size));
    allow_allocations();
    kiln_site_free(site);
    return 0;
}
