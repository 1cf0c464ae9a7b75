package families;

import static bench.Columns.UNIQUE_ID;
import static bench.Columns.array;
import static bench.Columns.constant;
import static bench.Columns.id;
import static bench.Columns.numericId;
import static bench.Columns.oneOf;

import bench.Column;
import bench.Contest;
import bench.Family;
import driver.Split;
import java.util.List;

public final class SketchFamily extends Family {
  private static final Split FEW_ROWS = new Split(48, 4, 1, false);
  private static final Split SOME_ROWS = new Split(8_000, 4, 1, false);

  public SketchFamily() {
    Contest sketchSet = brickhouse("sketch_set", "sketch.SketchSetUDAF");
    sketchSet
        .on("small groups", SMALL_GROUPS, id(100_000))
        .on("one group", ONE_GROUP, UNIQUE_ID)
        .on("a million partials", MILLION_PARTIALS, id(100_000));
    Column small = sketchSet.results("array<string>", 8, id(40));
    Column large = sketchSet.results("array<string>", 6_000, id(100_000));

    brickhouse("union_sketch", "sketch.UnionSketchSetUDAF")
        .on("small groups", SMALL_GROUPS, array(4, id(40)))
        .on("full sketches", FEW_ROWS, large);
    brickhouse("union_sketch_hashes", "sketch.UnionSketchHashesUDAF")
        .on("small groups", SMALL_GROUPS, array(4, id(40)))
        .on("full sketches", FEW_ROWS, large);
    brickhouse("convert_to_sketch", "sketch.ConvertToSketchUDF")
        .on("8 strings", array(8, id(40)))
        .rows(8)
        .on("10,000 strings", array(10_000, UNIQUE_ID));
    brickhouse("sketch_hashes", "sketch.SketchHashesUDF")
        .rows(256)
        .on("8 strings", small)
        .rows(8)
        .on("a full sketch", large);
    brickhouse("combine_sketch", "sketch.CombineSketchUDF")
        .rows(256)
        .on("2 x 8 strings", small, small)
        .rows(8)
        .on("full sketches", large, large);
    brickhouse("combine_previous_sketch", "sketch.CombinePreviousSketchUDF")
        .on("short runs", oneOf("a", "b"), array(4, id(40)))
        .rows(16)
        .on("runs of full sketches", oneOf("a", "a", "a", "b"), large);
    brickhouse("estimated_reach", "sketch.EstimatedReachUDF")
        .rows(256)
        .on("8 strings", small)
        .rows(8)
        .on("a full sketch", large);
    brickhouse("set_similarity", "sketch.SetSimilarityUDF")
        .rows(256)
        .on("2 x 8 strings", small, small)
        .rows(8)
        .on("2 x 2,000 strings", array(2_000, id(4_000)), array(2_000, id(4_000)));

    // Brickhouse leaves sketch_set_size empty, and gives its uniques in hash order.
    overDays(brickhouse("multiday_sketch", "sketch.MultiDaySketcherUDAF").incomparable());
    overDays(brickhouse("multiday_count", "collect.MultiDayCounterUDAF").incomparable());
  }

  private static void overDays(Contest contest) {
    Column day = oneOf("20240331", "20240330", "20240327", "20240320", "20240305", "20240201");
    Column count = numericId(100);
    Column asOf = constant("20240331");
    Column windows = constant(new Column("array<int>", random -> List.of(1, 7, 30)));
    contest
        // Brickhouse fails on a task's second group.
        .on(
            "one small group",
            new Split(8, 2, 1, false),
            day,
            count,
            array(4, id(40)),
            asOf,
            windows)
        .on("one group", SOME_ROWS, day, count, array(4, id(20_000)), asOf, windows);
  }
}
