/* What a text must contain for a pattern to match it. For the library's own patterns only. */
#ifndef KILN_URL_REQUIRED_TEXT_H
#define KILN_URL_REQUIRED_TEXT_H

#include "kiln.h"

/*
 * Each requirement is an array of lower-case strings, one of which every match contains in some
 * case. A pattern with notation that is not known here has no requirements.
 */
KILN_CHECKED kiln_status find_requirements(kiln_call *call, kiln_value pattern,
                                           kiln_list *requirements);

#endif
