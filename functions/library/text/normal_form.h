/* Unicode's normal forms, in linear time: utf8proc's own ordering of marks is quadratic. */
#ifndef KILN_TEXT_NORMAL_FORM_H
#define KILN_TEXT_NORMAL_FORM_H

#include "kiln.h"

#include <utf8proc.h>

/* Returns `text` with UTF8PROC_COMPOSE or UTF8PROC_DECOMPOSE, and any other options, applied. */
kiln_status return_normal_form(kiln_call *call, kiln_value text, utf8proc_option_t options);

#endif
