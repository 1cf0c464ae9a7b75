/* The parts of a function's documentation, for a terminal, DESCRIBE FUNCTION and Markdown. */
#ifndef PACKAGER_PAGE_H
#define PACKAGER_PAGE_H

#include "packager/catalogue/catalogue.h"

/* The first sentence of its doc, and the others. */
const char *summary_of(const kiln_function *function);
const char *doc_after_summary(const kiln_function *function);

/* These give lines that each start with `indent`, and call the function `name`. */
const char *signature_lines(const kiln_function *function, const char *name, const char *indent);
const char *example_lines(const kiln_function *function, const char *name, const char *indent);

#endif
