#include "packager/stores/fields.h"

#include <expat.h>
#include <yajl/yajl_parse.h>

enum { MAX_DEPTH = 32, MAX_NAME = 256, MAX_ANSWER_BYTES = 64 << 20 };

typedef struct reader {
    field_list fields;
    const char *paths[MAX_DEPTH + 1];
    int depth;
    buffer text;
    XML_Parser xml;
} reader;

static bool descend(reader *in) {
    if (in->depth == MAX_DEPTH)
        return false;
    in->depth++;
    in->paths[in->depth] = in->paths[in->depth - 1];
    return true;
}

static void set_name(reader *in, const char *name, size_t size) {
    int kept = size < MAX_NAME ? (int)size : MAX_NAME;
    in->paths[in->depth] = formatted("%s/%.*s", in->paths[in->depth - 1], kept, name);
}

static int add_value(void *context, const char *text, size_t size) {
    reader *in = context;
    LIST_ADD(&in->fields, (field){in->paths[in->depth], copy_text(text, size)});
    return true;
}

static void open_element(void *context, const char *name, const char **attributes) {
    (void)attributes;
    reader *in = context;
    in->text.size = 0;
    if (descend(in))
        set_name(in, name, strlen(name));
    else
        XML_StopParser(in->xml, XML_FALSE);
}

static void add_characters(void *context, const char *text, int size) {
    append_bytes(&((reader *)context)->text, text, (size_t)size);
}

static void close_element(void *context, const char *name) {
    (void)name;
    reader *in = context;
    add_value(in, text_of(in->text), in->text.size);
    in->text.size = 0;
    in->depth--;
}

field_list xml_fields(buffer document) {
    reader in = {.paths = {""}, .xml = XML_ParserCreate(NULL)};
    if (in.xml == NULL)
        fail("out of memory");
    XML_SetUserData(in.xml, &in);
    XML_SetElementHandler(in.xml, open_element, close_element);
    XML_SetCharacterDataHandler(in.xml, add_characters);
    bool is_sound = document.size <= MAX_ANSWER_BYTES &&
                    XML_Parse(in.xml, text_of(document), (int)document.size, true) == XML_STATUS_OK;
    XML_ParserFree(in.xml);
    return is_sound ? in.fields : (field_list){0};
}

static int open_object(void *context) {
    return descend(context);
}

static int add_key(void *context, const unsigned char *name, size_t size) {
    set_name(context, (const char *)name, size);
    return true;
}

static int close_object(void *context) {
    ((reader *)context)->depth--;
    return true;
}

static int add_string(void *context, const unsigned char *text, size_t size) {
    return add_value(context, (const char *)text, size);
}

static int add_boolean(void *context, int value) {
    const char *text = value ? "true" : "false";
    return add_value(context, text, strlen(text));
}

field_list json_fields(buffer document) {
    static const yajl_callbacks callbacks = {
        .yajl_boolean = add_boolean,
        .yajl_number = add_value,
        .yajl_string = add_string,
        .yajl_start_map = open_object,
        .yajl_map_key = add_key,
        .yajl_end_map = close_object,
    };
    reader in = {.paths = {""}};
    yajl_handle parser = yajl_alloc(&callbacks, NULL, &in);
    bool is_sound = document.size <= MAX_ANSWER_BYTES &&
                    yajl_parse(parser, (const unsigned char *)text_of(document), document.size) ==
                        yajl_status_ok &&
                    yajl_complete_parse(parser) == yajl_status_ok;
    yajl_free(parser);
    return is_sound ? in.fields : (field_list){0};
}

string_list field_texts(const field_list *fields, const char *path) {
    string_list texts = {0};
    FOR_EACH(candidate, fields) {
        if (same_text(candidate->path, path))
            LIST_ADD(&texts, candidate->text);
    }
    return texts;
}

const char *field_text(const field_list *fields, const char *path) {
    string_list texts = field_texts(fields, path);
    return texts.count == 0 ? "" : texts.items[0];
}
