/* Recursion follows the type, whose depth is limited, and never the text. */
#include "library/json/decode.h"

#include "core/inline.h"
#include "library/json/rewrite.h"
#include "library/json/scalar.h"

typedef struct decoder {
    kiln_call *call;
    json_rewriter rewriter;
    bool met_bad_time;
    json_reader reader;
} decoder;

static kiln_status decode_other(decoder *state, const json_shape *shape, json_token token,
                                kiln_value *value);

KILN_INLINE kiln_status decode(decoder *state, const json_shape *shape, kiln_value *value) {
    int64_t natural = 0;
    if (kiln_kind_is_integer(shape->kind) && json_take_natural(&state->reader, &natural)) {
        *value = kiln_integer_fits(natural, shape->kind) ? kiln_integer(natural) : kiln_null();
        return KILN_OK;
    }
    json_token token = json_read(&state->reader);
    if (token.kind != JSON_STRING || shape->kind != KILN_STRING)
        return decode_other(state, shape, token, value);
    *value = json_text(state->call, token);
    return KILN_OK;
}

static kiln_status decode_map(decoder *state, const json_shape *shape, json_token token,
                              kiln_value *map) {
    kiln_dict entries = {0};
    while (token.kind == JSON_OBJECT && json_has_more(&state->reader)) {
        kiln_value key = json_text(state->call, json_read_key(&state->reader));
        kiln_value *value;
        KILN_TRY(kiln_entry(state->call, &entries, key, &value));
        KILN_TRY(decode(state, shape->members, value));
    }
    *map = kiln_dict_value(&entries);
    return KILN_OK;
}

static kiln_status decode_array(decoder *state, const json_shape *shape, json_token token,
                                kiln_value *array) {
    kiln_list items = {0};
    while (token.kind == JSON_ARRAY && json_has_more(&state->reader)) {
        KILN_TRY(kiln_append(state->call, &items, kiln_null()));
        KILN_TRY(decode(state, shape->members, &items.items[items.count - 1]));
    }
    if (token.kind == JSON_OBJECT) {
        kiln_value map;
        KILN_TRY(decode_map(state, shape, token, &map));
        for (uint32_t i = 0; i < map.count; i++)
            KILN_TRY(kiln_append(state->call, &items, kiln_value_at(map, i)));
    }
    *array = kiln_list_value(&items);
    return KILN_OK;
}

/* Keys mostly come in the order of the fields, and then one comparison reads them. */
static inline const json_target *read_field_key(decoder *state, const json_shape *shape,
                                                uint32_t guess) {
    json_reader *reader = &state->reader;
    if (guess < shape->type->count && json_take_label(reader, shape->members[guess].label))
        return shape->members[guess].labelled;
    return json_find_target(shape, json_text(state->call, json_read_key(reader)));
}

/* Reads one value for each field that wants it. `is_settled` marks those a fallback may not fill.
 */
static inline kiln_status fill_fields(decoder *state, const json_shape *shape,
                                      const json_target *target, kiln_value *fields,
                                      bool *is_settled) {
    json_reader *reader = &state->reader;
    const char *start = reader->at;
    bool was_read = false;
    for (; target != NULL && reader->fault == NULL; target = target->also) {
        if (is_settled != NULL) {
            if (target->is_fallback && is_settled[target->field])
                continue;
            is_settled[target->field] = !target->is_fallback;
        }
        reader->at = start;
        KILN_TRY(decode(state, &shape->members[target->field], &fields[target->field]));
        was_read = true;
    }
    if (!was_read)
        json_skip(reader, json_read(reader));
    return KILN_OK;
}

static kiln_status decode_struct(decoder *state, const json_shape *shape, json_token token,
                                 kiln_value *made) {
    uint32_t count = shape->type->count;
    kiln_value *fields = kiln_allocate_zeros(state->call, count, sizeof *fields);
    bool *is_settled =
        shape->has_fallbacks ? kiln_allocate_zeros(state->call, count, sizeof *is_settled) : NULL;
    if (state->call->failed)
        return KILN_FAILED;

    uint32_t guess = 0;
    while (token.kind == JSON_OBJECT && json_has_more(&state->reader)) {
        const json_target *target = read_field_key(state, shape, guess);
        if (target != NULL)
            guess = target->field + 1;
        KILN_TRY(fill_fields(state, shape, target, fields, is_settled));
    }
    *made = kiln_struct_over(fields, count);
    return KILN_OK;
}

static kiln_status decode_text(decoder *state, const json_shape *shape, json_token token,
                               kiln_value *text) {
    if (token.kind == JSON_STRING)
        *text = json_text(state->call, token);
    else
        KILN_TRY(json_rewrite(state->call, &state->rewriter, &state->reader, token, text));
    if (shape->kind != KILN_STRING)
        *text = kiln_first_characters(*text, shape->type->length);
    return KILN_OK;
}

static bool is_time(const json_shape *shape) {
    return shape->kind == KILN_TIMESTAMP || shape->kind == KILN_INSTANT;
}

static kiln_status decode_other(decoder *state, const json_shape *shape, json_token token,
                                kiln_value *value) {
    if (token.kind == JSON_NULL || token.kind == JSON_FAULT) {
        *value = kiln_null();
        return KILN_OK;
    }
    if (kiln_kind_is_string(shape->kind))
        return decode_text(state, shape, token, value);
    if (shape->kind == KILN_ARRAY)
        return decode_array(state, shape, token, value);
    if (!kiln_kind_is_primitive(shape->kind)) {
        if (token.kind == JSON_ARRAY)
            json_skip(&state->reader, token);
        return (shape->kind == KILN_MAP ? decode_map : decode_struct)(state, shape, token, value);
    }

    json_skip(&state->reader, token);
    KILN_TRY(json_convert_scalar(state->call, token, shape->type, value));
    if (is_time(shape) && token.kind == JSON_STRING && kiln_is_null(*value)) {
        /* It is left in the result for check_times, since a repeated key may yet replace it. */
        *value = kiln_string(token.start + 1, token.size - 2);
        state->met_bad_time = true;
    }
    return KILN_OK;
}

static kiln_status check_times(decoder *state, const json_shape *shape, kiln_value value) {
    if (is_time(shape) && value.kind == KILN_STRING)
        return kiln_fail(state->call,
                         "%s at byte offset %td is not a timestamp such as 2020-01-02T03:04:05Z",
                         kiln_show(state->call, value), value.bytes - 1 - state->reader.start);
    for (uint32_t i = 0; !kiln_kind_is_primitive(shape->kind) && i < value.count; i++) {
        kiln_value item = shape->kind == KILN_MAP ? kiln_value_at(value, i) : kiln_item(value, i);
        KILN_TRY(check_times(state, &shape->members[shape->kind == KILN_STRUCT ? i : 0], item));
    }
    return KILN_OK;
}

kiln_status json_decode(kiln_call *call, const kiln_value *arg) {
    decoder state; /* not cleared as a whole, because the reader is large */
    state.call = call;
    state.rewriter = (json_rewriter){0};
    state.met_bad_time = false;
    json_start(&state.reader, arg[0]);

    kiln_value value;
    KILN_TRY(decode(&state, call->site, &value));
    KILN_TRY(json_check(call, &state.reader));
    if (state.met_bad_time)
        KILN_TRY(check_times(&state, call->site, value));
    return kiln_return(call, value);
}
