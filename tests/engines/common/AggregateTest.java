package kiln.engines;

import java.util.Arrays;

/** Aggregates under each plan that an engine can choose. Spark ignores Hive's settings. */
final class AggregateTest extends FunctionTest {
  AggregateTest() {
    // A task a file.
    set("hive.input.format", "org.apache.hadoop.hive.ql.io.HiveInputFormat");
    set("tez.grouping.min-size", 1);
    set("tez.grouping.max-size", 1);
  }

  /** Otherwise the tests below would merge nothing. Each task counts its own rows. */
  @Test
  void rowsComeFromSeveralTasks() {
    String[] counts = rowsOf("SELECT variant_stateful_calls(0) FROM sales");
    Check.equal("1,1,1", String.join(",", Arrays.copyOf(counts, 3)), "the tasks' first rows");
  }

  @Test
  void withMapSideAggregation() {
    set("hive.map.aggr", true);
    expectEveryAggregate();
  }

  @Test
  void withoutMapSideAggregation() {
    set("hive.map.aggr", false);
    expectEveryAggregate();
  }

  /** Hive's plan for skew merges partial results into partial results. */
  @Test
  void withTwoReducerStages() {
    set("hive.groupby.skewindata", true);
    set("spark.sql.objectHashAggregate.sortBased.fallbackThreshold", 1);
    expectEveryAggregate();
  }

  private void expectEveryAggregate() {
    expect(
        "SELECT shop, sort_array(collect(amount)), collect(id, item)[7], size(collect(id, item)),"
            + " sort_array(collect_distinct(item)), map_values(collect_max(item, amount, 2)),"
            + " sort_array(combine_unique(tags)) FROM sales GROUP BY shop",
        "north | [10,15,20,30] | oak | 4 | [\"ash\",\"elm\",\"oak\"] | [30,20] |"
            + " [\"a\",\"b\",\"e\"]",
        "south | [5,7,9] | NULL | 3 | [\"elm\",\"oak\"] | [9,7] | [\"c\",\"d\"]",
        "empty | [] | NULL | 1 | [] | [] | []");
  }

  @Test
  void ofNoRows() {
    expect(
        "SELECT collect(item), collect(id, item), collect_max(item, amount, 2) FROM sales WHERE id"
            + " > 99",
        "[] | {} | {}");
  }

  @Test
  void ofDistinctArguments() {
    expect(
        "SELECT shop, sort_array(collect(DISTINCT item)), size(collect(item)) FROM sales GROUP BY"
            + " shop",
        "north | [\"ash\",\"elm\",\"oak\"] | 4",
        "south | [\"elm\",\"oak\"] | 3",
        "empty | [] | 0");
  }

  /** Under DISTINCT, Hive tells the evaluator that a constant is not one. */
  @Test
  void ofDistinctArgumentsWithAConstant() {
    expect("SELECT collect_max(DISTINCT item, amount, 1) FROM sales", "{\"elm\":30}");
  }

  /** The final stage sees no arguments, and n is above the default of 20. */
  @Test
  void constantsReachTheFinalStage() {
    expect(
        "SELECT size(collect_max(id * 10 + n, n, 25)), size(collect_max(id * 10 + n, n)),"
            + " collect_max(id * 10 + n, id + n, 1)"
            + " FROM sales LATERAL VIEW numeric_range(10) numbers AS n",
        "25 | 20 | {89:17}");
  }

  @Test
  void overWindows() {
    String window =
        "OVER (PARTITION BY shop ORDER BY id ROWS BETWEEN %s PRECEDING AND CURRENT ROW)";
    expect(
        String.format(
            "SELECT id, collect(amount) %s, collect_max(item, amount, 1) %s,"
                + " size(collect_distinct(item) OVER (PARTITION BY shop)) FROM sales WHERE shop !="
                + " 'south'",
            String.format(window, "UNBOUNDED"), String.format(window, 1)),
        "1 | [10] | {\"ash\":10} | 3",
        "3 | [10,30] | {\"elm\":30} | 3",
        "4 | [10,30,20] | {\"elm\":30} | 3",
        "7 | [10,30,20,15] | {\"ash\":20} | 3",
        "6 | [] | {} | 0");
  }

  @Test
  void withRollup() {
    expect(
        "SELECT shop, size(collect(amount)) FROM sales GROUP BY shop WITH ROLLUP",
        "north | 4",
        "south | 3",
        "empty | 0",
        "NULL | 7");
  }

  @Test
  void ofNestedValuesAndOfOtherAggregates() {
    expect(
        "SELECT collect(shop, items)['south'], size(collect(items)) FROM (SELECT shop,"
            + " collect(named_struct('id', id, 'tags', tags)) AS items FROM sales WHERE id IN (1,"
            + " 5) GROUP BY shop) shops",
        "[{\"id\":5,\"tags\":[\"c\",\"d\"]}] | 2");
  }

  /** Large enough for each group's log of rows to be folded many times. */
  @Test
  void ofLargeAndOfManyGroups() {
    String rows = " FROM sales LATERAL VIEW numeric_range(20000) numbers AS n";
    expect(
        "SELECT size(collect(n)), size(collect_distinct(n)), collect_max(n, id * n, 1)" + rows,
        "160000 | 20000 | {19999:159992}");
    expect(
        "SELECT ids, count(*) FROM (SELECT sort_array(collect(id)) AS ids"
            + rows
            + " GROUP BY n) by_number GROUP BY ids",
        "[1,2,3,4,5,6,7,8] | 20000");
  }
}
