package kiln.engines;

/** Mistakes reach the user as the engine's own failures. */
final class ErrorTest extends FunctionTest {
  @Test
  void wrongTypesListTheSignatures() {
    expectRefusal("array_index(name, 1)", "array_index", "string", "(a array<T>, i int) -> T");
    expectRefusal("collect_max(name, words)", "collect_max", "array<string>", "-> map<K,N>");
    expectRefusal("numeric_range(words)", "numeric_range", "(stop int)", "(start int, stop int");
  }

  @Test
  void wrongCountsListTheSignatures() {
    expectRefusal("to_upper(name, name)", "to_upper", "(s text?) -> string");
    expectRefusal("collect(id, id, id)", "collect", "-> array<T>", "-> map<K,V>");
  }

  @Test
  void constantsAreCheckedBeforeAnyRow() {
    expectRefusal("collect_max(name, id, id)", "collect_max", "(n) must be a literal");
    expectRefusal("kiln_from_json(event, 'array<whole>')", "from_json", "whole");
  }

  @Test
  void failuresInTasksNameTheFunctionAndLeaveTheSessionUsable() {
    expectFailure("SELECT truncate_array(words, -id) FROM sample", "truncate_array: ", "negative");
    expectFailure("SELECT numeric_range(0, 5, id - 1) FROM sample", "numeric_range: ", "step");
    expectValues("truncate_array(words, id)", "[\"to\"]");
  }

  @Test
  void failuresOfConstantCallsNameTheFunction() {
    expectFailure("SELECT truncate_array(array(1), -1)", "truncate_array: ", "negative");
  }

  @Test
  void throwErrorRunsOnlyWhenARowReachesIt() {
    expectValues("if(id > 0, 'fine', throw_error('not reached'))", "fine");
    expectFailure("SELECT throw_error('stop here') FROM sample", "throw_error: ", "stop here");
  }

  /** No row matches, so only the compiler can object. */
  private void expectRefusal(String call, String... parts) {
    expectFailure("SELECT " + call + " FROM sample WHERE id < 0", parts);
  }
}
