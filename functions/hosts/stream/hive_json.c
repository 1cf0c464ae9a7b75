/*
 * Hive's JSON is not quite JSON: a map's key is written as any other value, and NaN, the infinities
 * and intervals have no quotes. So the reader takes strings and brackets, and the rest is read
 * here.
 */
#include "hosts/stream/fields.h"
#include "library/json/reader.h"

typedef struct nested_reader {
    const stream_reader *fields;
    kiln_call *call;
    json_reader json;
} nested_reader;

static kiln_status read_value(nested_reader *reader, const kiln_type *type, kiln_value *value);

static kiln_status check(nested_reader *reader) {
    if (reader->json.fault == NULL)
        return KILN_OK;
    kiln_value text =
        kiln_string(reader->json.start, (size_t)(reader->json.end - reader->json.start));
    return kiln_fail(reader->call,
                     "%s is not Hive's JSON for this type: %s at byte offset %zu. If the rows come "
                     "from Spark, add --format spark",
                     kiln_show(reader->call, text), reader->json.fault, reader->json.fault_offset);
}

static kiln_status stop(nested_reader *reader, const char *at, const char *cause) {
    json_stop(&reader->json, at, cause);
    return check(reader);
}

static kiln_value take_unquoted(json_reader *json, bool is_key) {
    const char *start = json->at;
    while (json->at < json->end && *json->at != ',' && *json->at != ']' && *json->at != '}' &&
           !(is_key && *json->at == ':'))
        json->at++;
    kiln_value text = kiln_string(start, (size_t)(json->at - start));
    while (text.size > 0 && text.bytes[text.size - 1] == ' ')
        text.size--;
    return text;
}

static kiln_status read_primitive(nested_reader *reader, const kiln_type *type, bool is_key,
                                  kiln_value *value) {
    if (json_peek(&reader->json) == '"') {
        *value = json_text(reader->call, json_read_string(&reader->json));
        KILN_TRY(check(reader));
        return type->kind == KILN_STRING ? KILN_OK
                                         : stream_read_primitive(reader->fields, type, value);
    }
    *value = take_unquoted(&reader->json, is_key);
    if (kiln_is_word(*value, "null")) {
        *value = kiln_null();
        return KILN_OK;
    }
    if (kiln_kind_is_string(type->kind))
        return stop(reader, value->bytes, "expected a string in double quotes");
    return stream_read_primitive(reader->fields, type, value);
}

static kiln_status read_array(nested_reader *reader, const kiln_type *type, kiln_value *array) {
    kiln_list items = {0};
    while (json_has_more(&reader->json)) {
        KILN_TRY(kiln_append(reader->call, &items, kiln_null()));
        KILN_TRY(read_value(reader, kiln_element_type(type), &items.items[items.count - 1]));
    }
    *array = kiln_list_value(&items);
    return KILN_OK;
}

static kiln_status read_map(nested_reader *reader, const kiln_type *type, kiln_value *map) {
    kiln_dict entries = {0};
    while (json_has_more(&reader->json)) {
        kiln_value key = kiln_null();
        KILN_TRY(read_primitive(reader, kiln_key_type(type), true, &key));
        if (json_peek(&reader->json) != ':')
            return stop(reader, reader->json.at, "expected ':'");
        reader->json.at++;
        kiln_value *value = NULL;
        KILN_TRY(kiln_entry(reader->call, &entries, key, &value));
        KILN_TRY(read_value(reader, kiln_value_type(type), value));
    }
    *map = kiln_dict_value(&entries);
    return KILN_OK;
}

/* Hive writes fields in order, so the search starts at `*place`. */
static kiln_status find_field(nested_reader *reader, const kiln_type *type, uint32_t *place) {
    kiln_value name = json_text(reader->call, json_read_key(&reader->json));
    KILN_TRY(check(reader));
    for (uint32_t tried = 0; tried < type->count; tried++, ++*place) {
        *place %= type->count;
        if (kiln_is_word(name, type->members[*place].name))
            return KILN_OK;
    }
    return kiln_fail(reader->call, "%s has no field %s", kiln_type_name(reader->call, type),
                     kiln_show(reader->call, name));
}

static kiln_status read_struct(nested_reader *reader, const kiln_type *type, kiln_value *made) {
    kiln_value *fields = kiln_allocate_zeros(reader->call, type->count, sizeof *fields);
    if (fields == NULL)
        return KILN_FAILED;
    for (uint32_t place = 0; json_has_more(&reader->json); place++) {
        KILN_TRY(find_field(reader, type, &place));
        KILN_TRY(read_value(reader, type->members[place].type, &fields[place]));
    }
    return kiln_struct(reader->call, fields, type->count, made);
}

static kiln_status read_value(nested_reader *reader, const kiln_type *type, kiln_value *value) {
    if (kiln_kind_is_primitive(type->kind))
        return read_primitive(reader, type, false, value);
    json_token token = json_read(&reader->json);
    *value = kiln_null();
    if (token.kind == JSON_ARRAY && type->kind == KILN_ARRAY)
        return read_array(reader, type, value);
    if (token.kind == JSON_OBJECT && type->kind != KILN_ARRAY)
        return (type->kind == KILN_MAP ? read_map : read_struct)(reader, type, value);
    if (token.kind == JSON_NULL)
        return KILN_OK;
    return stop(reader, token.start, type->kind == KILN_ARRAY ? "expected '['" : "expected '{'");
}

kiln_status stream_read_json(const stream_reader *reader, kiln_value text, const kiln_type *type,
                             kiln_value *value) {
    nested_reader nested; /* not cleared as a whole, because the JSON reader is large */
    nested.fields = reader;
    nested.call = reader->call;
    json_start(&nested.json, text);
    KILN_TRY(read_value(&nested, type, value));
    if (!json_is_complete(&nested.json))
        return stop(&nested, nested.json.at, "expected the end");
    return reader->call->failed ? KILN_FAILED : KILN_OK;
}
