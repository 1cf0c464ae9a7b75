#include "library/bloom/operand.h"

#include "library/bloom/names.h"

typedef struct operand {
    kiln_value text;
    kiln_bloom decoded;
    const char *fault;
    const kiln_named_bloom *named;
    uint64_t names_version; /* as of which `named` is right */
} operand;

static void release_name(void *compiled) {
    kiln_release_bloom(((operand *)compiled)->named);
}

/* Bad text does not fail yet: a literal is compiled before the task loads the name that it is. */
kiln_status kiln_compile_bloom(kiln_call *call, kiln_value text, void **compiled) {
    operand *made = kiln_allocate_zeros(call, 1, sizeof *made);
    if (made == NULL)
        return KILN_FAILED;
    made->text = text;
    made->fault = kiln_try_decode_bloom(call, text, &made->decoded);
    *compiled = made;
    return kiln_defer(call, release_name, made);
}

kiln_status kiln_bloom_operand(kiln_call *call, int argument, kiln_bloom *filter) {
    operand *given = call->compiled[argument];
    if (given == NULL)
        return KILN_OK;
    uint64_t names_version = kiln_bloom_names_version();
    if (given->names_version != names_version) {
        release_name(given);
        given->named = kiln_hold_bloom(given->text);
        given->names_version = names_version;
    }
    if (given->named == NULL && given->fault != NULL)
        return kiln_fail_for_bloom(call, given->text, given->fault);
    *filter = given->named != NULL ? given->named->filter : given->decoded;
    return KILN_OK;
}

static kiln_status check_shapes(kiln_call *call, kiln_bloom_shape a, kiln_bloom_shape b) {
    static const char *const hashes[] = {"Jenkins", "Murmur"};
    if (a.bit_count == b.bit_count && a.probes == b.probes && a.hash == b.hash)
        return KILN_OK;
    return kiln_fail(
        call, "the filters differ in shape: %u bits and %u %s probes, but %u bits and %u %s probes",
        a.bit_count, a.probes, hashes[a.hash], b.bit_count, b.probes, hashes[b.hash]);
}

kiln_status kiln_return_combined_blooms(kiln_call *call, bool intersects) {
    kiln_bloom a = {.shape = KILN_DEFAULT_BLOOM_SHAPE};
    KILN_TRY(kiln_bloom_operand(call, 0, &a));
    kiln_bloom b = {.shape = a.shape};
    KILN_TRY(kiln_bloom_operand(call, 1, &b));
    if (call->compiled[0] == NULL)
        a.shape = b.shape;
    KILN_TRY(check_shapes(call, a.shape, b.shape));

    kiln_bloom_draft draft;
    KILN_TRY(kiln_draft_bloom(call, intersects && b.bits == NULL ? b : a, &draft));
    if (b.bits != NULL)
        kiln_combine_bloom_bits(draft, b.bits, intersects);
    return kiln_return(call, kiln_encode_bloom(call, draft));
}
