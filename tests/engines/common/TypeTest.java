package kiln.engines;

import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Every type goes into C and comes back, from each way in which an engine holds it. */
final class TypeTest extends FunctionTest {
  private static final String THROUGH_C = "intersect_array(array(%1$s), array(%1$s))[0]";

  private static final List<Column> COLUMNS =
      Arrays.asList(
          cast("true", "boolean", "true"),
          cast("-128", "tinyint", "-128"),
          cast("32767", "smallint", "32767"),
          cast("-2147483647", "int", "-2147483647"),
          cast("9223372036854775807", "bigint", "9223372036854775807"),
          cast("1.5", "float", "1.5"),
          cast("-0.25", "double", "-0.25"),
          cast("'-12.50'", "decimal(5,2)", "-12.5"),
          cast(
              "'12345678901234567890.123456789012345678'",
              "decimal(38,18)",
              "12345678901234567890.123456789012345678"),
          cast("concat('é世', decode(unhex('F09F9880'), 'UTF-8'))", "string", "\"é世😀\""),
          cast("'naïve'", "varchar(7)", "\"naïve\""),
          cast("'ab'", "char(4)", "\"ab\""),
          cast("unhex('00FF80')", "binary", "\"AP+A\""),
          cast("'2024-02-29'", "date", "\"2024-02-29\""),
          cast("'1969-12-31'", "date", "\"1969-12-31\""),
          cast("'2024-07-01 02:30:00.123456'", "timestamp", "\"2024-07-01T02:30:00.123456Z\""),
          cast("'1960-01-01 23:59:59.25'", "timestamp", "\"1960-01-01T23:59:59.25Z\""),
          new Column("array(DATE '2000-01-01', NULL)", "[\"2000-01-01\",null]"),
          new Column("map('k', array(cast(1.5 AS decimal(2,1))))", "{\"k\":[1.5]}"),
          new Column(
              "named_struct('a', array(named_struct('b', 1L, 'c', map('k', 'v'))), 'd', true)",
              "{\"a\":[{\"b\":1,\"c\":{\"k\":\"v\"}}],\"d\":true}"));

  @Test
  void fromText() {
    expectEveryTypeFrom("TEXTFILE");
  }

  @Test
  void fromOrc() {
    expectEveryTypeFrom("ORC");
  }

  @Test
  void fromParquet() {
    expectEveryTypeFrom("PARQUET");
  }

  @Test
  void fromConstants() {
    expect(select(column -> "kiln_to_json(" + column.value + ")"), row(column -> column.json));
    expectSameRows(
        select(column -> column.value), select(column -> String.format(THROUGH_C, column.value)));
  }

  @Test
  void intervals() {
    for (String interval :
        new String[] {"INTERVAL '-1-2' YEAR TO MONTH", "INTERVAL '-3 04:05:06.5' DAY TO SECOND"}) {
      String value = "if(id = 1, " + interval + ", NULL)";
      expect(
          String.format(
              "SELECT array_index(array(%1$s), 0) = %2$s,"
                  + " intersect_array(array(%1$s), array(%2$s))[0] = %2$s FROM sample",
              value, interval),
          "true | true");
      expect(String.format("SELECT collect(%s)[0] = %s FROM sales", value, interval), "true");
    }
  }

  /** The table has a row of values and a row of NULLs. */
  private void expectEveryTypeFrom(String format) {
    String table = "every_type_" + format;
    run(
        String.format(
            "CREATE TABLE %s STORED AS %s AS %s, id FROM sample",
            table, format, select(column -> column.value + " AS " + column.name())));
    // The optimiser of Hive 2 and 3 fails on a CASE that gives an array.
    run(
        "SET hive.cbo.enable=false",
        "INSERT INTO "
            + table
            + " "
            + select(column -> "CASE WHEN id = 2 THEN " + column.name() + " END")
            + ", 2 FROM "
            + table,
        "RESET hive.cbo.enable");
    String from = " FROM " + table;

    expect(
        select(column -> "kiln_to_json(" + column.name() + ")") + from,
        row(column -> column.json),
        row(column -> "null"));

    // Spark 4 would refuse [0] of an empty array.
    set("spark.sql.ansi.enabled", false);
    expectSameRows(
        select(Column::name) + from,
        select(column -> "kiln_nvl2(id, " + column.name() + ", NULL)") + from,
        select(column -> String.format(THROUGH_C, column.name())) + from,
        select(column -> "collect(" + column.name() + ")[0]") + from + " GROUP BY id");
  }

  private void expectSameRows(String withoutKiln, String... queries) {
    String expected = withoutTrailingZeros(withoutKiln);
    for (String query : queries) {
      Check.equal(expected, withoutTrailingZeros(query), query);
    }
  }

  /** Spark gives each decimal that passes through a Hive function a scale of 18. */
  private String withoutTrailingZeros(String query) {
    return String.join("\n", rowsOf(query)).replaceAll("(\\.\\d*[1-9])0+\\b", "$1");
  }

  private static String select(Function<Column, String> expression) {
    return COLUMNS.stream().map(expression).collect(Collectors.joining(", ", "SELECT ", ""));
  }

  private static String row(Function<Column, String> text) {
    return COLUMNS.stream().map(text).collect(Collectors.joining(" | "));
  }

  private static Column cast(String literal, String type, String json) {
    return new Column("cast(" + literal + " AS " + type + ")", json);
  }

  /** A value in SQL, and what to_json, which reads it in C, must make of it. */
  private static final class Column {
    final String value;
    final String json;

    Column(String value, String json) {
      this.value = value;
      this.json = json;
    }

    String name() {
      return "c" + COLUMNS.indexOf(this);
    }
  }
}
