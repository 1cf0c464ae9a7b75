package kiln.engines;

/** What an engine's planner learns from a descriptor. */
final class PlanningTest extends FunctionTest {
  @Test
  void constantCallsAreFolded() {
    set("hive.explain.user", false);
    Check.contains(output("EXPLAIN SELECT id, to_upper('folded') FROM sales"), "FOLDED");
    expectValues(
        "to_upper('folded')", "FOLDED",
        "array_index(array('a', 'b'), 1)", "b",
        "truncate_array(array(1, 2, 3), 2)", "[1,2]",
        "kiln_from_json('{\"a\":[1]}', 'map<string,array<int>>')", "{\"a\":[1]}",
        "kiln_from_json('{\"a\":\"x\"}', 'struct<a:string>')", "{\"a\":\"x\"}",
        "join_array(json_split('[\"a\",\"b\"]'), to_upper('x'))", "aXb",
        "kiln_to_json(NULL)", "null",
        "kiln_nvl2(NULL, 'a', NULL)", "NULL");
  }

  @Test
  void foldedCallsServeAsConstantArguments() {
    expectValues(
        "kiln_from_json(event, stripports('x.struct<user_id:int>')).user_id", "7",
        "kiln_from_json(event, concat('struct<user_id:', 'double>'), NOT true).user_id", "7.0");
    expect("SELECT size(collect_max(id, amount, 1 + 1)) FROM sales", "2");
  }

  @Test
  void volatileAndStatefulFunctionsRunForEachRow() {
    for (String function : new String[] {"variant_volatile_calls", "variant_stateful_calls"}) {
      expect(
          "SELECT " + function + "(0) FROM sample LATERAL VIEW explode(words) w AS word",
          "1",
          "2",
          "3");
    }
  }

  @Test
  void rowsWithTheSameArgumentsAreNotTakenAsOne() {
    for (String function : new String[] {"variant_volatile_calls", "variant_stateful_calls"}) {
      expect("SELECT " + function + "(0) FROM sales WHERE id < 4", "1", "2", "3");
    }
  }

  @Test
  void eachCallSiteHasItsOwnState() {
    expect(
        "SELECT variant_stateful_calls(0), variant_stateful_calls(1)"
            + " FROM sample LATERAL VIEW explode(others) o AS other",
        "1 | 1",
        "2 | 2");
  }
}
