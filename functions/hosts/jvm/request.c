#include "core/match.h"
#include "core/registry.h"
#include "hosts/jvm/plan.h"
#include "hosts/jvm/untyped.h"

static kiln_status read_name(kiln_reader *in, const char **name) {
    kiln_value text = kiln_null();
    KILN_TRY(kiln_wire_read(in, kiln_primitive_type(KILN_STRING), &text));
    kiln_buffer terminated = kiln_new_buffer(in->call);
    kiln_write_string(&terminated, text);
    *name = kiln_buffer_c_string(&terminated);
    return kiln_status_of(in->call);
}

/* Everything that is counted takes at least a byte. */
static kiln_status read_count(kiln_reader *in, uint32_t *count) {
    KILN_TRY(kiln_wire_read_raw(in, count, sizeof *count));
    return *count <= (size_t)(in->end - in->at) ? KILN_OK : kiln_wire_fail(in);
}

static bool has_right_members(const kiln_type *shape) {
    if (shape->kind == KILN_ARRAY || shape->kind == KILN_MAP)
        return shape->count == (shape->kind == KILN_ARRAY ? 1 : 2);
    return shape->kind == KILN_STRUCT || (kiln_kind_is_primitive(shape->kind) && shape->count == 0);
}

static kiln_status read_type(kiln_reader *in, int depth, const kiln_type **type) {
    if (depth > KILN_MAX_DEPTH)
        return kiln_fail_for_depth(in->call);
    uint8_t head[3];
    KILN_TRY(kiln_wire_read_raw(in, head, sizeof head));
    kiln_type shape = {.kind = head[0], .precision = head[1], .scale = head[2]};
    KILN_TRY(kiln_wire_read_raw(in, &shape.length, sizeof shape.length));
    KILN_TRY(read_count(in, &shape.count));
    if (!has_right_members(&shape))
        return kiln_wire_fail(in);
    if (shape.kind == KILN_VOID && shape.length != 0) {
        *type = &kiln_untyped;
        return KILN_OK;
    }

    kiln_member *members = kiln_allocate_zeros(in->call, shape.count, sizeof *members);
    if (members == NULL)
        return KILN_FAILED;
    for (size_t i = 0; i < shape.count; i++) {
        if (shape.kind == KILN_STRUCT)
            KILN_TRY(read_name(in, &members[i].name));
        KILN_TRY(read_type(in, depth + 1, &members[i].type));
    }
    shape.members = members;
    return kiln_make_type(in->call, shape, type);
}

static kiln_status read_argument(kiln_reader *in, kiln_argument *argument) {
    uint8_t is_constant = 0;
    KILN_TRY(read_type(in, 0, &argument->type));
    KILN_TRY(kiln_wire_read_raw(in, &is_constant, sizeof is_constant));
    argument->is_constant = is_constant != 0;
    if (!argument->is_constant)
        return KILN_OK;
    bool is_text = argument->type == &kiln_untyped;
    return kiln_wire_read(in, is_text ? kiln_primitive_type(KILN_STRING) : argument->type,
                          &argument->constant);
}

kiln_status kiln_bind_request(kiln_site *site, const uint8_t *request, size_t size, int *given) {
    kiln_call *call = &site->call;
    /* The constants point into the request, so the site keeps it. */
    kiln_value kept = kiln_binary(request, size);
    KILN_TRY(kiln_copy(call, &kept));
    const uint8_t *bytes = (const uint8_t *)kept.bytes;
    kiln_reader in = {.call = call, .at = bytes, .end = bytes + size};

    const char *name = NULL;
    KILN_TRY(read_name(&in, &name));
    KILN_TRY(read_name(&in, &call->bundle));
    const kiln_listing *listing = kiln_find_function(name);
    if (listing == NULL)
        return kiln_fail(call, "%.100s: this build of Kiln has no such function", name);
    site->function = listing->function;
    site->trusts_only_declared_constants = kiln_role_of(site->function) == KILN_AGGREGATE;

    uint32_t argc = 0;
    KILN_TRY(read_count(&in, &argc));
    kiln_argument *arguments = kiln_allocate_zeros(call, argc, sizeof *arguments);
    if (arguments == NULL)
        return KILN_FAILED;
    for (size_t i = 0; i < argc; i++)
        KILN_TRY(read_argument(&in, &arguments[i]));
    *given = (int)argc;
    KILN_TRY(kiln_settle_untyped(call, site->function, *given, arguments));
    return kiln_site_bind(site, site->function, *given, arguments);
}
