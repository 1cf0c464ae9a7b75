/* Brickhouse's variant of MurmurHash3, whose results are keys and buckets in existing tables. */
#ifndef KILN_LIBRARY_MHASH3_H
#define KILN_LIBRARY_MHASH3_H

#include "kiln.h"

/* An int. It covers only as many bytes of `text` as that has UTF-16 units. */
kiln_value kiln_mhash3(kiln_call *call, kiln_value text, int64_t seed);

#endif
