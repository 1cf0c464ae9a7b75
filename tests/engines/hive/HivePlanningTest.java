package kiln.engines;

/** What only Hive reads from a function's class. */
final class HivePlanningTest extends FunctionTest {
  @Test
  void describeShowsTheDocAndExtendedAddsExamples() {
    String example = "to_upper('Stephen King')";
    String brief = output("DESCRIBE FUNCTION to_upper");
    Check.contains(brief, "to_upper(s text?) -> string", "to capitals");
    Check.isTrue(!brief.contains(example), "the brief form has examples: " + brief);
    Check.contains(
        output("DESCRIBE FUNCTION EXTENDED to_upper"), example, "'STEPHEN KING'", "ÉMILE");
  }

  @Test
  void describeCoversAggregatesAndTableFunctions() {
    Check.contains(output("DESCRIBE FUNCTION EXTENDED collect"), "-> array<T>", "-> map<K,V>");
    Check.contains(output("DESCRIBE FUNCTION EXTENDED numeric_range"), "-> table(n int)");
  }

  /** Hive allows a stateful function only in the select list. */
  @Test
  void onlyStatefulFunctionsAreTakenAsStateful() {
    expectFailure("SELECT id FROM sample WHERE variant_stateful_calls(id) = 1", "Stateful UDF");
    expect("SELECT id FROM sample WHERE variant_volatile_calls(id) = 1", "1");
  }

  /** Some built-ins change the list that they are given. */
  @Test
  void builtInsAcceptReusedLists() {
    String list = "combine(others, others)";
    expectValues(
        "sort_array(" + list + ")",
        "[3,3,4,4]",
        "array_distinct(" + list + ")",
        "[4,3]",
        "array_remove(" + list + ", 4)",
        "[3,3]",
        "array_except(" + list + ", array(3))",
        "[4]",
        "array_intersect(" + list + ", array(3))",
        "[3]",
        "array_union(" + list + ", array(5))",
        "[4,3,5]",
        "array_slice(" + list + ", 1, 2)",
        "[3,4]",
        "array_min(" + list + ")",
        "3",
        "sort_array_by(kiln_from_json(concat('[{\"a\":2},{\"a\":', id, '}]'),"
            + " 'array<struct<a:int>>'), 'a')",
        "[{\"a\":1},{\"a\":2}]");
  }

  @Test
  void queriesWorkWithoutTheCostBasedOptimiser() {
    set("hive.cbo.enable", false);
    expect(
        "SELECT to_upper(shop), collect_max(item, amount, 1), truncate_array(array(1, 2), 1)"
            + " FROM sales WHERE shop = 'south' GROUP BY shop",
        "SOUTH | {\"elm\":9} | [1]");
  }
}
