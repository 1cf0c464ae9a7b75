/* How far HyperLogLog's raw estimate was measured to be off, for each precision from 4 to 18. */
#ifndef KILN_HLL_BIAS_TABLE_H
#define KILN_HLL_BIAS_TABLE_H

#include <stddef.h>

enum { KILN_HLL_MOST_CALIBRATED = 18 };

typedef struct kiln_hll_bias {
    double raw_estimate;
    double bias;
} kiln_hll_bias;

typedef struct kiln_hll_calibration {
    double threshold;          /* below it, counting the empty registers is the better estimate */
    const kiln_hll_bias *rows; /* nearly, but not quite, in order */
    size_t count;
} kiln_hll_calibration;

extern const kiln_hll_calibration kiln_hll_calibrations[KILN_HLL_MOST_CALIBRATED + 1];

#endif
