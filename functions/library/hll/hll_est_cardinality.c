#include "library/hll/bias_table.h"
#include "library/hll/layout.h"

#include <math.h>

enum { NEIGHBOURS = 6 };

typedef struct census {
    uint64_t weight; /* the sum of 2^-register, in units of 2^-31 */
    uint64_t zeros;
} census;

static inline void count_registers(census *of, uint32_t word, int registers) {
#pragma GCC unroll 6
    for (int i = 0; i < registers; i++) {
        uint32_t rank = word >> i * KILN_HLL_REGISTER_BITS & KILN_HLL_MOST_RANK;
        uint32_t weight = UINT32_C(1) << KILN_HLL_MOST_RANK >> rank;
        of->weight += weight;
        of->zeros += weight >> KILN_HLL_MOST_RANK;
    }
}

static census take_census(const kiln_hll *dense) {
    census of = {0};
    size_t last = kiln_hll_word_count(dense->precision) - 1;
    for (size_t i = 0; i < last; i++)
        count_registers(&of, kiln_hll_word(dense->words, i), KILN_HLL_REGISTERS_A_WORD);
    count_registers(&of, kiln_hll_word(dense->words, last),
                    kiln_hll_last_registers(dense->precision));
    return of;
}

/* The mean over the nearest rows. Of two that are equally near, only the later counts. */
static double bias_at(double raw, const kiln_hll_calibration *table) {
    double sum = 0;
    double passed = -1;
    for (int found = 0; found < NEIGHBOURS; found++) {
        double nearest = INFINITY;
        double bias = 0;
        for (size_t i = 0; i < table->count; i++) {
            double distance = fabs(raw - table->rows[i].raw_estimate);
            if (distance > passed && distance <= nearest) {
                nearest = distance;
                bias = table->rows[i].bias;
            }
        }
        sum += bias;
        passed = nearest;
    }
    return sum / NEIGHBOURS;
}

static double alpha_for(int precision, double registers) {
    static const double small[] = {[4] = 0.673, [5] = 0.697, [6] = 0.709};
    return precision <= 6 ? small[precision] : 0.7213 / (1 + 1.079 / registers);
}

static double linear_count(double places, double empty) {
    return places * log(places / empty);
}

static double estimate_dense(const kiln_hll *dense) {
    census of = take_census(dense);
    double registers = 1 << dense->precision;
    double sum = (double)of.weight * 0x1p-31;
    double raw = alpha_for(dense->precision, registers) * registers * registers * (1 / sum);
    bool is_small = raw <= 5 * registers;
    double linear = of.zeros > 0 ? linear_count(registers, (double)of.zeros) : INFINITY;
    if (dense->precision > KILN_HLL_MOST_CALIBRATED)
        return is_small && of.zeros > 0 ? linear : raw;

    const kiln_hll_calibration *table = &kiln_hll_calibrations[dense->precision];
    if (linear < table->threshold)
        return linear;
    return is_small ? raw - bias_at(raw, table) : raw;
}

static kiln_status hll_est_cardinality(kiln_call *call, const kiln_value *arg) {
    kiln_hll hll;
    KILN_TRY(kiln_read_hll(call, arg[0], &hll));
    double indexes = 1 << hll.sparse_precision;
    double estimate = hll.words != NULL ? estimate_dense(&hll)
                                        : linear_count(indexes, indexes - (double)hll.count);
    return kiln_return(call, kiln_integer((int64_t)floor(estimate + 0.5)));
}

const kiln_function kiln_fn_hll_est_cardinality = {
    .name = "hll_est_cardinality",
    .brickhouse = {"brickhouse.udf.hll.EstimateCardinalityUDF"},
    .doc = "How many distinct items a HyperLogLog has seen, as an estimate. It reads what "
           "`hyperloglog` and any version of stream-lib's HyperLogLogPlus wrote. A corrupt value "
           "is an error.",
    .forms = {{"(h binary) -> bigint", .scalar = hll_est_cardinality}},
    .examples = {{"hll_est_cardinality(hyperloglog(x, 12))", .over = "'a', 'b', 'a'",
                  .gives = "2"}},
};
