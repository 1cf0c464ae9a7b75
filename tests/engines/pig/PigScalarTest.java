package kiln.engines;

/** Scalars and table functions, their constants, and their errors. */
final class PigScalarTest extends PigTest {
  @Test
  void anEmptyNameInAFileWithNoSchemaIsReplaced() {
    register(Bundle.standard());
    run("departments = LOAD '" + fileOf("1\tSales", "2\t", "3\tRésumés") + "'");
    expectRows(
        "FOREACH departments GENERATE $0, NVL2($1, $1, 'Procrastination')",
        "(1,Sales)",
        "(2,Procrastination)",
        "(3,Résumés)");
    expectSchema("{bytearray,chararray}");
  }

  @Test
  void aResultServesInAFilterAndAnotherCall() {
    load("day:chararray, n:int", "20240228\t2", "20240228\t1", "\t1");
    run("leap = FILTER t BY add_days(day, n) == '20240229'");
    expectRows("FOREACH leap GENERATE day_diff(day, add_days(day, n + 5)) * 2", "(12)");
  }

  @Test
  void eachCallHasItsOwnTypes() {
    load("i:int, d:double, s:chararray", "1\t0.5\ta");
    expectRows(
        "FOREACH t GENERATE nvl2(i, i + d, 0), nvl2(i, s, s), nvl2(null, i, null), nvl2(i .. d, 7)",
        "(1.5,a,,0.5)");
  }

  @Test
  void aCallMayHaveNoArguments() {
    load("a, b", "1\t2");
    define("three", "NumericRange('3')");
    expectRows(
        "FOREACH t GENERATE SUBSTRING(kiln_version(), 0, 14), three()",
        "(standard 1.0.0,{(0),(1),(2)})");
  }

  @Test
  void constantsGoInTheDefine() {
    load("json:chararray, day:chararray", "{\"id\":7,\"tags\":[\"a\",\"b\"]}\t20240101");
    define("parse", "FromJson('struct<id:bigint,tags:array<string>>')");
    define("next_week", "AddDays('7')");
    define("since_eve", "DayDiff('20231231', '?')");
    define("pick", "ArrayIndex('array(\"x\", \"y\")', '?')");
    run("parsed = FOREACH t GENERATE parse(json) AS e, day");
    expectRows(
        "FOREACH parsed GENERATE FLATTEN(e), next_week(day), since_eve(day), pick(1)",
        "(7,{(a),(b)},20240108,1,y)");
    expectSchema("{e::id: long,e::tags: {(item: chararray)},chararray,int,chararray}");
  }

  @Test
  void aTableFunctionGivesABag() {
    load("n:int", "2", "0", "");
    expectRows("FOREACH t GENERATE numeric_range(n) AS b", "({(0),(1)})", "({})", "({})");
    expectSchema("{b: {(n: int)}}");
    expectRows("FOREACH t GENERATE n, FLATTEN(numeric_range(5, 5 + n))", "(2,5)", "(2,6)");
    expectRows("FOREACH t GENERATE SUM(numeric_range(n * 50000))", "(4999950000)", "()", "()");
  }

  @Test
  void wrongCallsAreRefusedBeforeAnyJobRuns() {
    String[][] cases = {
      {"add_days(s)", "add_days: cannot take 1 argument; call it as add_days("},
      {"add_days(s, s)", "add_days: argument 2 cannot be string"},
      {"from_json(s, 'int')", "from_json: argument 2 (type) must be a literal; in Pig, give it"},
      {"join_array(raw, s)", "join_array: argument 1 has a bytearray where a bag"},
      {"collect(s)", "collect: an aggregate takes a bag"},
      {"soon(s)", "add_days: argument 2, 'soon', cannot be read as int"},
      {"both(s)", "add_days: the DEFINE has 2 of '?', but the call gives only 1"},
    };
    for (String[] wrong : cases) {
      load("s:chararray, raw", "a\tb");
      define("soon", "AddDays('soon')");
      define("both", "AddDays('?', '?')");
      expectRefusal("FOREACH t GENERATE " + wrong[0], wrong[1]);
    }
  }

  @Test
  void aFailedRowNamesTheFunction() {
    load("step:int", "0");
    expectRefusal("FOREACH t GENERATE numeric_range(0, 5, step)", "numeric_range: step must not");
  }

  @Test
  void aVolatileFunctionIsNotMovedAheadOfAFlatten() {
    load("n:int", "1", "2");
    register(Bundle.variant());
    run("doubled = FOREACH t GENERATE n, FLATTEN(numeric_range(2)) AS copy");
    expectRows("FILTER doubled BY variant_volatile_calls(n) % 2 == 0", "(1,1)", "(2,1)");
  }

  @Test
  void countersReachHadoop() {
    load("n:int", "2", "5");
    register(new Bundle(Bundle.KILN, "counting", "functions: [increment_counter]"));
    run("r = FOREACH t GENERATE increment_counter('kiln', 'seen', n)");
    output("DUMP r");
    Check.equal(7L, counter("kiln", "seen"), "the counter");
  }
}
