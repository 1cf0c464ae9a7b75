package kiln.engines;

/** The most used scalars, over columns. A name that some engine has is called as kiln_NAME. */
final class ScalarTest extends FunctionTest {
  @Test
  void tutorialFunctions() {
    expectValues(
        "to_upper(name)", "ZOË STRASSE",
        "toupper(words[0])", "TO",
        "to_upper(missing)", "",
        "stripports(concat(day, './slot=5.1'))", "/slot=5.1",
        "stripports(name)", "Zoë straße",
        "kiln_nvl2(missing, missing, 'none')", "none",
        "kiln_nvl2(name, numbers, others)", "[3,1,null,3]",
        "kiln_nvl2(missing, 1.5D, id)", "1.0");
  }

  @Test
  void arrays() {
    expectValues(
        "array_index(words, id)", "be",
        "array_index(words, -1)", "or",
        "array_index(numbers, 2)", "NULL",
        "array_index(words, 3)", "NULL",
        "array_index(no_numbers, 0)", "NULL",
        "truncate_array(words, 2)", "[\"to\",\"be\"]",
        "truncate_array(others, 3)", "[4,3,null]",
        "join_array(words, '—')", "to—be—or",
        "combine(numbers, others, others)", "[3,1,null,3,4,3,4,3]",
        "combine(numbers, no_numbers)", "NULL",
        "intersect_array(numbers, others)", "[3]",
        "kiln_array_union(numbers, others, no_numbers)", "[null,1,3,4]",
        "set_difference(numbers, others)", "[1,null]");
  }

  @Test
  void maps() {
    expectValues(
        "size(combine(stock, sold))", "3",
        "combine(stock, sold)['elm']", "5",
        "sort_array(map_keys(combine(stock, sold)))", "[\"ash\",\"elm\",\"oak\"]",
        "combine(stock, map(day, 9))[day]", "9",
        "set_difference(stock, sold)", "{\"ash\":1}");
  }

  @Test
  void json() {
    expectValues(
        "kiln_to_json(named_struct('user_id', id, 'all_words', words), true)",
            "{\"userId\":1,\"allWords\":[\"to\",\"be\",\"or\"]}",
        "kiln_to_json(missing)", "null",
        "kiln_from_json(event, 'struct<user_id:int,tags:array<string>,score:map<string,double>>')",
            "{\"user_id\":7,\"tags\":[\"a\",\"é\"],\"score\":{\"x\":1.5}}",
        "kiln_from_json(event, named_struct('user_id', 0L)).user_id + 1", "8",
        "kiln_from_json(kiln_to_json(others), numbers)", "[4,3]",
        "kiln_from_json(missing, 'array<int>')", "NULL",
        "json_split(kiln_to_json(numbers))", "[\"3\",\"1\",null,\"3\"]",
        "json_split(kiln_to_json(others), 'double')", "[4.0,3.0]",
        "json_map(kiln_to_json(stock))['elm']", "2.0",
        "json_map(event, 'string,string')['score']", "{\"x\":1.5}");
  }

  @Test
  void dates() {
    expectValues(
        "add_days(day, id)", "20240229",
        "add_days(day, -59)", "20231231",
        "add_days(missing, 1)", "NULL");
  }

  /** A moved value keeps its source's form unless the result can also come from elsewhere. */
  @Test
  void movedValuesOfUnlikeSources() {
    expectValues(
        "combine(words, array('x'), split(day, '02'))",
            "[\"to\",\"be\",\"or\",\"x\",\"2\",\"4\",\"28\"]",
        "combine(others, array(5000000000L))", "[4,3,5000000000]",
        "array_index(truncate_array(combine(words, words), 5), -1)", "be",
        "array_index(array(words, array(name)), id)[0]", "Zoë straße",
        "kiln_nvl2(missing, stock, map('k', id))['k']", "1");
  }

  @Test
  void constantSourcesDoNotMakeTheResultConstant() {
    expect(
        "SELECT id, array_index(array('a', 'b', 'c'), id), kiln_nvl2(item, 'y', 'n'),"
            + " kiln_nvl2(item, named_struct('f', 1), named_struct('f', 2)).f"
            + " FROM sales WHERE id IN (1, 2, 6)",
        "1 | b | y | 1",
        "2 | c | y | 1",
        "6 | NULL | n | 2");
  }

  @Test
  void reusedResultsServeAsKeysAndFilters() {
    expect(
        "SELECT truncate_array(tags, 1), count(*) FROM sales WHERE to_upper(shop) != 'EMPTY'"
            + " GROUP BY truncate_array(tags, 1)",
        "NULL | 1",
        "[\"a\"] | 2",
        "[\"b\"] | 1",
        "[\"c\"] | 2",
        "[\"d\"] | 1");
    // Before Hive 4, the optimiser fails on any added function in a join's condition.
    set("hive.cbo.enable", !onHive2Or3());
    expect(
        "SELECT a.id, b.id FROM sample a JOIN sales b"
            + " ON to_upper(b.item) = to_upper(array_index(sort_array(map_keys(a.stock)), 0))",
        "1 | 1",
        "1 | 4");
  }

  @Test
  void builtInAggregatesKeepReusedResults() {
    expect(
        "SELECT sort_array(collect_set(to_upper(item))), max(to_upper(item)),"
            + " min(combine(tags, array(item))) FROM sales",
        "[\"\",\"ASH\",\"ELM\",\"OAK\"] | OAK | [\"a\",\"b\",\"ash\"]");
  }
}
