/*
 * HiveQL expressions, as examples and the `kiln` command write them: literals, columns, CAST,
 * array(), map(), struct(), named_struct(), unhex() and calls of the registry's functions.
 */
#ifndef KILN_CORE_EXPRESSION_H
#define KILN_CORE_EXPRESSION_H

#include "core/site.h"

/*
 * Runs `expression` over the rows in `over`, which is written as in a kiln_example and may be a
 * null pointer. `*lines` becomes an array of strings, one for each row of the result. It lives in
 * the memory of `call`, which also takes any error:
 *
 *     kiln_site *site = kiln_site_new();
 *     if (kiln_run_expression(kiln_site_call(site), "collect(x)", "1, 2", &lines) != KILN_OK)
 *         puts(kiln_site_error(site));
 */
KILN_CHECKED kiln_status kiln_run_expression(kiln_call *call, const char *expression,
                                             const char *over, kiln_value *lines);

#endif
