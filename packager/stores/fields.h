/* An answer in XML or JSON, as a flat list of its values. */
#ifndef PACKAGER_FIELDS_H
#define PACKAGER_FIELDS_H

#include "packager/support/text.h"

typedef struct field {
    const char *path; /* of elements or keys, such as "/Error/Code"; arrays add nothing */
    const char *text;
} field;

typedef LIST_OF(field) field_list;

/* In the order in which they end. A malformed document has none. */
field_list xml_fields(buffer document);
field_list json_fields(buffer document);

/* The first with that path, or "". */
const char *field_text(const field_list *fields, const char *path);
string_list field_texts(const field_list *fields, const char *path);

#endif
