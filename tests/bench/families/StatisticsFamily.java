package families;

import static bench.Columns.SCORE;
import static bench.Columns.constant;
import static bench.Columns.numericId;

import bench.Column;
import bench.Family;
import driver.Split;

public final class StatisticsFamily extends Family {
  private static final Column HALF = constant(new Column("double", random -> 0.5));

  public StatisticsFamily() {
    for (Split split : new Split[] {SMALL_GROUPS, ONE_GROUP}) {
      String groups = split == ONE_GROUP ? "one group" : "small groups";
      builtIn("quantile_cont", "UDAFPercentile")
          .on(groups + ", beside percentile", split, numericId(100_000), HALF);
      builtIn("median", "UDAFPercentile")
          .peerTakes(numericId(100), HALF)
          .on(groups + " of 100 values, beside percentile", split, numericId(100));
      builtIn("tdigest_agg", "generic.GenericUDAFPercentileApprox")
          .incomparable()
          .peerTakes(SCORE, HALF)
          .on(groups + ", beside percentile_approx", split, SCORE);
    }
  }
}
