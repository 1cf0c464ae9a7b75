/* The ASCII form of an international host name's labels: RFC 3492. */
#ifndef KILN_URL_PUNYCODE_H
#define KILN_URL_PUNYCODE_H

#include "kiln.h"

/* Writes the Unicode that a lower-case `xn--` label stands for, and any other label as it is. */
void write_unicode_label(kiln_buffer *out, kiln_value label);

#endif
