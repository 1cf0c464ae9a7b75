package families;

import static bench.Columns.PRICE;
import static bench.Columns.SCORE;
import static bench.Columns.UNIQUE_ID;
import static bench.Columns.WORD;
import static bench.Columns.array;
import static bench.Columns.id;
import static bench.Columns.numericId;

import bench.Family;

public final class AggregateFamily extends Family {
  public AggregateFamily() {
    brickhouse("collect", "collect.CollectUDAF")
        .on("strings, small groups", SMALL_GROUPS, id(100_000))
        .on("strings, one group", ONE_GROUP, id(100_000))
        .on("bigints, small groups", SMALL_GROUPS, numericId(100_000))
        .on("bigints, a million partials", MILLION_PARTIALS, numericId(100_000))
        .on("entries, small groups", SMALL_GROUPS, WORD, PRICE)
        .on("entries, one group", ONE_GROUP, id(20_000), PRICE);
    brickhouse("collect_distinct", "collect.CollectDistinctUDAF")
        .unordered()
        .on("small groups", SMALL_GROUPS, id(12))
        .on("one group", ONE_GROUP, id(10_000))
        .on("a million partials", MILLION_PARTIALS, id(10_000));
    // Brickhouse is right only for keys that do not repeat, and for the default of 20.
    brickhouse("collect_max", "collect.CollectMaxUDAF")
        .on("small groups", SMALL_GROUPS, UNIQUE_ID, SCORE)
        .on("one group", ONE_GROUP, UNIQUE_ID, SCORE);
    brickhouse("combine_unique", "collect.CombineUniqueUDAF")
        .unordered()
        .on("small groups", SMALL_GROUPS, array(4, id(40)))
        .on("one group", ONE_GROUP, array(4, id(10_000)));
  }
}
