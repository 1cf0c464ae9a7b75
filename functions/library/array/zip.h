/* Reading a call's arguments, which are all arrays, side by side. */
#ifndef KILN_LIBRARY_ZIP_H
#define KILN_LIBRARY_ZIP_H

#include "kiln.h"

/* A struct with the fields col1, col2 and so on; `leading`, unless a null pointer, comes first. */
KILN_CHECKED kiln_status kiln_zipped_type(kiln_call *call, const kiln_member *leading,
                                          const kiln_type **type);

/* The length of the longest array. */
uint32_t kiln_zipped_count(const kiln_call *call, const kiln_value *arg);

/* Fills a cell for each array, with NULL where it is too short. */
void kiln_zip_at(const kiln_call *call, const kiln_value *arg, uint32_t index, kiln_value *cells);

#endif
