#include "hosts/stream/format.h"

#include <stdlib.h>

enum { HIVE, HIVE_ESCAPED, SPARK, SERDE, FORMAT_COUNT };

static const stream_format formats[FORMAT_COUNT] = {
    [HIVE] = {.name = "hive",
              .sends_json = true,
              .line_break_fix = "in Hive, SET hive.transform.escape.input=true"},
    [HIVE_ESCAPED] = {.name = "hive-escaped", .escaping = STREAM_LINE_ESCAPING, .sends_json = true},
    [SPARK] = {.name = "spark", .line_break_fix = STREAM_USE_SERDE},
    [SERDE] = {.name = "serde", .escaping = STREAM_VALUE_ESCAPING},
};

/* Hive hands a script its settings in the environment. */
static bool hive_escapes(void) {
    const char *setting = getenv("hive_transform_escape_input");
    return setting != NULL && kiln_is_word(kiln_c_string(setting), "true");
}

const stream_format *stream_find_format(const char *name) {
    kiln_value wanted = kiln_c_string(name != NULL ? name : formats[HIVE].name);
    for (int i = 0; i < FORMAT_COUNT; i++) {
        if (kiln_is_word(wanted, formats[i].name))
            return &formats[i == HIVE && hive_escapes() ? HIVE_ESCAPED : i];
    }
    return NULL;
}

int stream_levels_of(const kiln_type *type) {
    if (kiln_kind_is_primitive(type->kind))
        return 0;
    int deepest = 0;
    for (uint32_t i = 0; i < type->count; i++) {
        int levels = stream_levels_of(type->members[i].type);
        deepest = levels > deepest ? levels : deepest;
    }
    return deepest + (type->kind == KILN_MAP ? 2 : 1);
}

bool stream_type_holds(const kiln_type *type, bool (*test)(kiln_kind kind)) {
    for (uint32_t i = 0; i < type->count; i++) {
        if (stream_type_holds(type->members[i].type, test))
            return true;
    }
    return test(type->kind);
}
