/* XUnits and YPaths, whether they came as text or as structs. */
#ifndef KILN_XUNIT_XUNIT_H
#define KILN_XUNIT_XUNIT_H

#include "kiln.h"

#define KILN_GLOBAL_XUNIT "/G"
#define KILN_YPATH_TYPE                                                                            \
    "struct<dim:string,attributes:array<struct<attribute_name:string,attribute_value:string>>>"
#define KILN_XUNIT_TYPE "struct<is_global:boolean,ypaths:array<" KILN_YPATH_TYPE ">>"

/* Sentences that docs share. */
#define KILN_TAKES_XUNIT                                                                           \
    " `xunit` is text or a struct, as `parse_xunit_string` describes them; a malformed one is an " \
    "error."
#define KILN_TAKES_YPATH " A YPath is text or a struct, as `parse_ypath_string` describes them."

typedef struct kiln_ypath {
    kiln_value dim;
    kiln_value attributes; /* an array: name, value, name, value and so on */
} kiln_ypath;

/* Global if it has no YPaths. */
typedef struct kiln_xunit {
    kiln_ypath *ypaths;
    size_t count;
} kiln_xunit;

static inline bool kiln_is_global_text(kiln_value text) {
    return text.size == 2 && memcmp(text.bytes, KILN_GLOBAL_XUNIT, 2) == 0;
}

/* The first YPath of a dimension, or a null pointer. */
static inline const kiln_ypath *kiln_find_ypath(kiln_xunit xunit, kiln_value dim) {
    for (size_t i = 0; i < xunit.count; i++) {
        if (kiln_equal(xunit.ypaths[i].dim, dim))
            return &xunit.ypaths[i];
    }
    return NULL;
}

/* Text, in parser.c. */
bool kiln_is_xunit_text(kiln_value text);
KILN_CHECKED kiln_status kiln_parse_xunit(kiln_call *call, kiln_value text, kiln_xunit *xunit);
KILN_CHECKED kiln_status kiln_parse_ypath(kiln_call *call, kiln_value text, kiln_ypath *ypath);

/*
 * Arguments that are text or structs, in arguments.c. A form's `prepare` checks their types and
 * finds their fields, and keeps what it found in `call->site` for the two readers.
 */
kiln_status kiln_prepare_xunit(kiln_call *call, const kiln_value *arg);
kiln_status kiln_prepare_xunit_and_ypath(kiln_call *call, const kiln_value *arg);
kiln_status kiln_prepare_ypath_array(kiln_call *call, const kiln_value *arg);
kiln_status kiln_prepare_xunit_struct(kiln_call *call, const kiln_value *arg);
kiln_status kiln_prepare_ypath_struct(kiln_call *call, const kiln_value *arg);
KILN_CHECKED kiln_status kiln_read_xunit(kiln_call *call, kiln_value given, kiln_xunit *xunit);
KILN_CHECKED kiln_status kiln_read_ypath(kiln_call *call, kiln_value given, kiln_ypath *ypath);

/* Results, in results.c. */
KILN_CHECKED kiln_status kiln_return_xunit(kiln_call *call, kiln_xunit xunit);
KILN_CHECKED kiln_status kiln_return_ypath(kiln_call *call, kiln_ypath ypath);
void kiln_write_ypath(kiln_buffer *out, kiln_ypath ypath);

/* "/name=". */
void kiln_write_attribute_name(kiln_buffer *out, kiln_value name);

#endif
