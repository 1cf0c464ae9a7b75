/* The decimal digits of an unsigned integer. */
#ifndef KILN_CORE_DIGITS_H
#define KILN_CORE_DIGITS_H

#include <stdint.h>

/* Zero has one. */
int kiln_count_digits(uint64_t integer);

/* Exactly `count` digits: the lowest ones, with zeros in front if need be. */
void kiln_put_digits(char *to, uint64_t integer, int count);

#endif
