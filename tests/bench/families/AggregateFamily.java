package families;

import static bench.Columns.PRICE;
import static bench.Columns.SCORE;
import static bench.Columns.UNIQUE_ID;
import static bench.Columns.WORD;
import static bench.Columns.array;
import static bench.Columns.constant;
import static bench.Columns.id;
import static bench.Columns.map;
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
    brickhouse("collect_min", "collect.CollectMinUDAF")
        .on("small groups", SMALL_GROUPS, UNIQUE_ID, SCORE)
        .on("one group", ONE_GROUP, UNIQUE_ID, SCORE);
    brickhouse("union_max", "collect.UnionMaxUDAF")
        .on("small groups", SMALL_GROUPS, map(4, UNIQUE_ID, SCORE), constant(20))
        .on("one group", ONE_GROUP, map(4, UNIQUE_ID, SCORE), constant(20));
    brickhouse("union_min", "collect.UnionMinUDAF")
        .on("small groups", SMALL_GROUPS, map(4, UNIQUE_ID, SCORE))
        .on("one group", ONE_GROUP, map(4, UNIQUE_ID, SCORE));
    brickhouse("union_map", "collect.UnionUDAF")
        .on("small groups", SMALL_GROUPS, map(4, WORD, PRICE))
        .on("one group", ONE_GROUP, map(4, id(10_000), PRICE));
    brickhouse("collect_merge_max", "collect.CollectMergeMaxUDAF")
        .on("small groups", SMALL_GROUPS, WORD, PRICE)
        .on("one group", ONE_GROUP, id(10_000), PRICE);
    brickhouse("collect_capped", "collect.CollectCappedUDAF")
        .on("small groups", SMALL_GROUPS, id(100_000), constant(5))
        .on("one group", ONE_GROUP, id(100_000), constant(1_000));
    brickhouse("group_first", "collect.FirstOfGroupUDAF")
        .on("small groups", SMALL_GROUPS, id(100_000))
        .on("one group", ONE_GROUP, id(100_000));
    brickhouse("combine_unique", "collect.CombineUniqueUDAF")
        .unordered()
        .on("small groups", SMALL_GROUPS, array(4, id(40)))
        .on("one group", ONE_GROUP, array(4, id(10_000)));
  }
}
