#include "core/site_internal.h"

#include <stdlib.h>

typedef struct kiln_known_service {
    const kiln_service *service;
    const kiln_type *request;
    const kiln_type *answer;
    bool is_absent;
    struct kiln_known_service *next;
} known_service;

static known_service *learn(kiln_site *site, const kiln_service *service) {
    kiln_call *call = &site->call;
    known_service *known = kiln_allocate(call, 1, sizeof *known);
    if (known == NULL)
        return NULL;
    *known = (known_service){.service = service, .next = site->services.known};
    if (kiln_parse_type(call, service->request, strlen(service->request), &known->request) ||
        kiln_parse_type(call, service->answer, strlen(service->answer), &known->answer))
        return NULL;
    site->services.known = known;
    return known;
}

static known_service *recall(kiln_site *site, const kiln_service *service) {
    for (known_service *known = site->services.known; known != NULL; known = known->next) {
        if (known->service == service)
            return known;
    }
    kiln_arena *previous = site->memory;
    site->memory = &site->lasting;
    known_service *known = learn(site, service);
    site->memory = previous;
    return known;
}

static kiln_status write_request(kiln_call *call, const known_service *known,
                                 const kiln_value *fields, kiln_bytes *out) {
    kiln_value name = kiln_c_string(known->service->name);
    kiln_value request = kiln_struct_over(fields, known->request->count);
    KILN_TRY(kiln_wire_write(call, out, kiln_primitive_type(KILN_STRING), name));
    return kiln_wire_write(call, out, known->request, request);
}

static kiln_status read_reply(kiln_call *call, known_service *known, kiln_value reply,
                              kiln_value *answer) {
    const uint8_t *bytes = (const uint8_t *)reply.bytes;
    kiln_reader in = {.call = call, .at = bytes, .end = bytes + reply.size};
    uint8_t outcome = KILN_REPLY_ABSENT;
    KILN_TRY(kiln_wire_read_raw(&in, &outcome, sizeof outcome));
    if (outcome == KILN_REPLY_ANSWER)
        return kiln_wire_read(&in, known->answer, answer);
    if (outcome == KILN_REPLY_ABSENT) {
        known->is_absent = true;
        return KILN_OK;
    }
    kiln_value message = kiln_null();
    KILN_TRY(kiln_wire_read(&in, kiln_primitive_type(KILN_STRING), &message));
    return kiln_fail(call, "%.*s", (int)message.size, message.size > 0 ? message.bytes : "");
}

kiln_status kiln_ask(kiln_call *call, const kiln_service *service, const kiln_value *request,
                     kiln_value *answer, bool *is_offered) {
    kiln_site *site = kiln_site_of(call);
    *answer = kiln_null();
    *is_offered = false;
    /* A failed call has no effects, and may have the engine's exception pending. */
    KILN_TRY(kiln_status_of(call));
    if (site->services.ask == NULL)
        return KILN_OK;
    known_service *known = recall(site, service);
    if (known == NULL)
        return KILN_FAILED;
    if (known->is_absent)
        return KILN_OK;

    kiln_bytes written = {0};
    kiln_value reply = kiln_null();
    kiln_status status = write_request(call, known, request, &written);
    if (status == KILN_OK)
        status = site->services.ask(call, kiln_binary(written.bytes, written.size), &reply);
    free(written.bytes);
    KILN_TRY(status);
    KILN_TRY(read_reply(call, known, reply, answer));
    *is_offered = !known->is_absent;
    return KILN_OK;
}
