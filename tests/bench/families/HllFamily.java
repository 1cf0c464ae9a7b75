package families;

import static bench.Columns.UNIQUE_ID;
import static bench.Columns.constant;

import bench.Column;
import bench.Contest;
import bench.Family;
import driver.Split;

/** Brickhouse's stream-lib writes another header than Kiln, so only estimates are compared. */
public final class HllFamily extends Family {
  public HllFamily() {
    Contest counter = brickhouse("hyperloglog", "hll.HyperLogLogUDAF").incomparable();
    counter
        .on("small groups", SMALL_GROUPS, UNIQUE_ID)
        .on("one group, p = 16", ONE_GROUP, UNIQUE_ID, constant(16))
        .on("a million partials", MILLION_PARTIALS, UNIQUE_ID);
    Column small = counter.results("binary", 100, UNIQUE_ID);
    Column large = counter.results("binary", 10_000, UNIQUE_ID, constant(16));

    brickhouse("union_hyperloglog", "hll.UnionHyperLogLogUDAF")
        .incomparable()
        .on("small groups", new Split(800, 2, 100, false), small)
        .on("one group, p = 16", new Split(48, 4, 1, false), large);
    brickhouse("combine_hyperloglog", "hll.CombineHyperLogLogUDF")
        .incomparable()
        .rows(256)
        .on("p = 6", small, small)
        .rows(8)
        .on("p = 16", large, large);
    brickhouse("hll_est_cardinality", "hll.EstimateCardinalityUDF")
        .rows(256)
        .on("p = 6", small)
        .rows(8)
        .on("p = 16", large);
  }
}
