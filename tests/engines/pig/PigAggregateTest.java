package kiln.engines;

import java.util.stream.IntStream;

/** Aggregates, in each of the ways that Pig runs them. */
final class PigAggregateTest extends PigTest {
  private static final int ROWS = 60_000;
  private static final String TASK = "org.apache.hadoop.mapreduce.TaskCounter";

  private void expectTheSameResults(String... settings) {
    load(
        "team:int, id:chararray, score:int",
        IntStream.range(0, ROWS)
            .mapToObj(i -> i % 2 + "\tu" + i + "\t" + i)
            .toArray(String[]::new));
    run(settings);
    define("best", "CollectMax('1')");
    run(
        "g = FOREACH (GROUP t BY team) GENERATE group, collect(t.score) AS scores,"
            + " best(t.(id, score)) AS top, collect_distinct(t.team) AS teams");
    expectRows(
        "FOREACH g GENERATE group, COUNT(scores), SUM(scores), top, teams",
        "(0,30000,899970000,[u59998#59998],{(0)})",
        "(1,30000,900000000,[u59999#59999],{(1)})");
  }

  @Test
  void aGroupUsesTheCombiner() {
    expectTheSameResults();
    Check.isTrue(counter(TASK, "COMBINE_INPUT_RECORDS") >= ROWS, "rows missed the combiner");
    Check.isTrue(counter(TASK, "SPILLED_RECORDS") > 4, "no partial results were merged");
    Check.isTrue(counter(TASK, "REDUCE_INPUT_RECORDS") < 20, "rows reached the reducer");
  }

  @Test
  void aGroupIsCombinedInTheMapTask() {
    expectTheSameResults("SET pig.exec.mapPartAgg true");
    Check.isTrue(counter(TASK, "MAP_OUTPUT_RECORDS") < ROWS / 10, "rows left the map task");
  }

  @Test
  void aGroupIsAccumulatedInBatches() {
    expectTheSameResults("SET pig.exec.nocombiner true", "SET pig.accumulative.batchsize 1000");
    Check.equal((long) ROWS, counter(TASK, "REDUCE_INPUT_RECORDS"), "rows in the reducer");
  }

  @Test
  void aGroupIsTakenWhole() {
    expectTheSameResults("SET pig.exec.nocombiner true", "SET opt.accumulator false");
  }

  @Test
  void argumentsComeFromBagsSideBySide() {
    load("", "a\tx\t1", "a\ty\t2", "b\tz\t3");
    define("best", "CollectMax('1')");
    expectRows(
        "FOREACH (GROUP t BY $0) GENERATE group, collect(t.$1, t.$2)#'y'," + " best(t.($1, $2))",
        "(a,2,[y#2.0])",
        "(b,,[z#3.0])");
  }

  @Test
  void aNestedOrderIsKept() {
    load("n:int", "2", "3", "1");
    expectRows(
        "FOREACH (GROUP t ALL) { down = ORDER t BY n DESC; GENERATE collect(down.n); }",
        "({(3),(2),(1)})");
  }

  @Test
  void aSketchSurvivesAsBytes() {
    load("day:int, user", "1\ta", "1\tb", "2\tb", "2\tc");
    run("daily = FOREACH (GROUP t BY day) GENERATE hyperloglog(t.user) AS sketch");
    run("kept = FOREACH (GROUP daily ALL) GENERATE collect(daily.sketch) AS sketches");
    expectRows("FOREACH kept GENERATE hll_est_cardinality(union_hyperloglog(sketches))", "(3)");
  }

  @Test
  void anyBagCanBeAggregated() {
    load("a:{(k:chararray)}, b:{(v:int)}", "{(k)}\t{(1)}", "{}\t{}", "\t");
    expectRows("FOREACH t GENERATE collect(a, b)", "([k#1])", "([])", "([])");
    expectRefusal(
        "FOREACH t GENERATE collect(a, combine(b, b))", "collect: its bags must be of one size");
  }
}
