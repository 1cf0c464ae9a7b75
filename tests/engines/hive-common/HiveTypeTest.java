package kiln.engines;

/** Types and precision that Spark cannot pass to a Hive function. */
final class HiveTypeTest extends FunctionTest {
  private static final String NOON = "concat('2024-07-01 12:00:0', id, '.123456789')";

  private static boolean onHive2() {
    return engine().dialect().equals("hive2");
  }

  @Test
  void timestampsKeepNanoseconds() {
    String timestamp = "cast(" + NOON + " AS timestamp)";
    expect(
        "SELECT collect(" + timestamp + ")[0], kiln_to_json(max(" + timestamp + ")) FROM sample",
        "2024-07-01 12:00:01.123456789 | \"2024-07-01T12:00:01.123456789Z\"");
  }

  @Test
  void timestampsWithLocalTimeZoneKeepTheirInstant() {
    String instant = "cast(concat(" + NOON + ", ' UTC') AS timestamp with local time zone)";
    if (onHive2()) {
      expectFailure("SELECT " + instant + " FROM sample", "ParseException");
      return;
    }
    set("hive.local.time.zone", "Asia/Tokyo");
    String inTokyo = "2024-07-01 21:00:01.123456789 Asia/Tokyo";
    expectValues(
        "kiln_nvl2(id, " + instant + ", NULL)", inTokyo,
        "intersect_array(array(" + instant + "), array(" + instant + "))[0]", inTokyo);
    expect("SELECT collect(" + instant + ")[0] FROM sample", inTokyo);
  }

  @Test
  void decimalsKeepThirtyEightDigits() {
    String digits = "-99999999999999999999999999999999999991";
    String decimal = "cast(concat('" + digits.substring(0, 38) + "', id) AS decimal(38,0))";
    expect(
        "SELECT collect(" + decimal + ")[0], kiln_to_json(max(" + decimal + ")) FROM sample",
        digits + " | " + digits);
  }

  @Test
  void unionsAreRefusedByName() {
    expectFailure(
        "EXPLAIN SELECT kiln_to_json(create_union(0, id, name)) FROM sample",
        "to_json",
        "uniontype");
  }

  @Test
  void vectorisedPlansGiveTheSameAnswers() {
    run("CREATE TABLE sales_orc STORED AS ORC AS SELECT * FROM sales");
    String from = " FROM sales_orc WHERE id IN (1, 6)";
    String flat = "SELECT to_upper(item), kiln_nvl2(item, amount, 0)" + from;
    String nested = "SELECT array_index(tags, -1), truncate_array(tags, 1)" + from;
    for (boolean vectorised : new boolean[] {true, false}) {
      set("hive.vectorized.execution.enabled", vectorised);
      Check.equal(vectorised, isVectorised(flat), flat);
      expect(flat, "ASH | 10", " | 0");
      // Hive 2 has no vectors of arrays.
      Check.equal(vectorised && !onHive2(), isVectorised(nested), nested);
      expect(nested, "b | [\"a\"]", "NULL | NULL");
    }
  }

  private boolean isVectorised(String query) {
    return output("EXPLAIN " + query).contains("vectorized");
  }
}
