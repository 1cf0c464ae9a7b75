package families;

import static bench.Columns.PRICE;
import static bench.Columns.SCORE;
import static bench.Columns.array;
import static bench.Columns.constant;
import static bench.Columns.id;
import static bench.Columns.map;

import bench.Column;
import bench.Family;

/** Vectors are maps here, because Brickhouse fails on arrays. */
public final class VectorFamily extends Family {
  private static final Column SMALL = map(4, id(12), SCORE);
  private static final Column LARGE = map(100, id(300), SCORE);

  public VectorFamily() {
    brickhouse("sum_array", "timeseries.SumArrayUDF")
        .on("8 doubles", array(8, PRICE))
        .on("365 doubles", array(365, PRICE));
    brickhouse("moving_avg", "timeseries.MovingAvgUDF")
        .on("3 of 8 doubles", array(8, PRICE), constant(3))
        .on("30 of 365 doubles", array(365, PRICE), constant(30));
    // Brickhouse's running sums lose digits.
    brickhouse("moving_stdev", "timeseries.MovingStdevUDF")
        .incomparable()
        .on("3 of 8 doubles", array(8, PRICE), constant(3))
        .on("30 of 365 doubles", array(365, PRICE), constant(30));
    ofTwo("vector_add", "VectorAddUDF");
    ofTwo("vector_cross_product", "VectorCrossProductUDF");
    ofTwo("vector_dot_product", "VectorDotProductUDF");
    brickhouse("vector_scalar_mult", "timeseries.VectorMultUDF")
        .on("4 entries", SMALL, PRICE)
        .on("100 entries", LARGE, PRICE);
    brickhouse("vector_magnitude", "timeseries.VectorMagnitudeUDF")
        .on("4 entries", SMALL, constant(0))
        .on("100 entries", LARGE, constant(0));
    brickhouse("vector_normalize", "timeseries.VectorNormalizeUDF")
        .on("4 entries", SMALL)
        .on("100 entries", LARGE);
    brickhouse("union_vector_sum", "timeseries.VectorUnionSumUDAF")
        .on("small groups", SMALL_GROUPS, SMALL)
        .on("one group", ONE_GROUP, map(4, id(10_000), SCORE));
  }

  private void ofTwo(String function, String peerClass) {
    brickhouse(function, "timeseries." + peerClass)
        .on("2 x 4 entries", SMALL, SMALL)
        .on("2 x 100 entries", LARGE, LARGE);
  }
}
