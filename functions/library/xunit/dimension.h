/* The YPaths of one of xunit_explode's structs. They can be very many, so none is stored. */
#ifndef KILN_XUNIT_DIMENSION_H
#define KILN_XUNIT_DIMENSION_H

#include "kiln.h"

/* The places of the struct's fields. */
typedef struct kiln_dimension_layout {
    int dim, names, values;
} kiln_dimension_layout;

typedef struct kiln_level {
    kiln_value name;
    kiln_list alternatives;
    size_t chosen;
} kiln_level;

typedef struct kiln_dimension {
    kiln_value dim;
    kiln_level *levels;
    size_t level_count;
    size_t depth; /* the levels of the YPath written last; 0 before the first */
} kiln_dimension;

/* Checks the array of structs in argument 1, and fills the layout in `call->site`. */
kiln_status kiln_prepare_dimensions(kiln_call *call, const kiln_value *arg);

KILN_CHECKED kiln_status kiln_read_dimension(kiln_call *call, kiln_value given,
                                             kiln_dimension *dimension);

/* Writes each YPath in turn. After the last it gives false, and then starts again. */
bool kiln_write_next_ypath(kiln_buffer *out, kiln_dimension *dimension);

#endif
