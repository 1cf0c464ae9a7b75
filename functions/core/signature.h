/* A form's signature as data. kiln/function.h describes the notation. */
#ifndef KILN_CORE_SIGNATURE_H
#define KILN_CORE_SIGNATURE_H

#include "core/type_parser.h"

enum { KILN_MAX_PARAMETERS = 16 };

typedef struct kiln_parameter {
    kiln_value name;
    const kiln_type *pattern;
    bool is_const;
    bool is_like;
    bool is_secret;
    bool is_nullable;
    const kiln_type *default_type; /* a null pointer if there is no default */
    kiln_value default_value;
} kiln_parameter;

typedef struct kiln_signature {
    kiln_parameter *parameters;
    int count;
    int required;
    int repeated; /* the parameter before "...", or -1 */
    const kiln_type *result;
} kiln_signature;

KILN_CHECKED kiln_status kiln_parse_signature(kiln_call *call, const char *text,
                                              kiln_signature *signature);

KILN_CHECKED kiln_status kiln_parse_pattern(kiln_call *call, const char *text,
                                            const kiln_type **pattern);

#endif
