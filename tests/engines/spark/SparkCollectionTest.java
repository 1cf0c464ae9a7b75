package kiln.engines;

import java.util.Random;
import java.util.StringJoiner;

/** Kiln's array, map and picking functions beside Spark's own, on seeded rows. */
final class SparkCollectionTest extends FunctionTest {
  private static final int ROWS = 400;
  private static final String[] TEXTS = {
    "NULL", "''", "'a'", "'A'", "'b'", "'\u00e9'", "'e\u0301'", "'\uff5e'", "'\ud83d\ude00'"
  };
  private static final String[] REALS = {"NULL", "'NaN'", "'Infinity'", "'-2.5'", "'0'", "'7'"};

  private static boolean hasTable;

  @Test
  void arraysAgreeWithSpark() {
    StringJoiner checks = checks();
    for (String column : new String[] {"texts", "reals", "nested"}) {
      String a = column + "_a";
      String b = column + "_b";
      for (String function : "array_distinct array_min array_max array_compact".split(" ")) {
        checks.add(beside(function + "(" + a + ")"));
      }
      for (String function : "array_intersect array_except arrays_overlap".split(" ")) {
        checks.add(beside(function + "(" + a + ", " + b + ")"));
      }
      checks.add(beside("array_position(" + a + ", " + b + "[0])"));
      checks.add(beside("array_remove(" + a + ", " + b + "[0])"));
      checks.add(beside("element_at(" + a + ", i)"));
      checks.add(beside("slice(" + a + ", i, n)"));
      checks.add(besideAsText("arrays_zip(" + a + ", texts_b)"));
      checks.add(besideAsText("arrays_zip(" + a + ", texts_b, reals_b)"));
      checks.add(differ("array_reverse(" + a + ")", "reverse(" + a + ")"));
    }
    checks.add(beside("sequence(i, n)"));
    checks.add(beside("sequence(i, i + i * n + int(sign(i)), i)"));
    checks.add(beside("sequence(date_add(DATE '2024-02-28', i), date_add(DATE '2024-02-28', n))"));
    expectNoDifference(checks, "seeded_rows");
  }

  @Test
  void mapsAgreeWithSpark() {
    StringJoiner checks = checks();
    String keys = "array_distinct(array_compact(texts_a))";
    String values = "transform(" + keys + ", (key, at) -> reals_a[at])";
    String map = "map_from_arrays(" + keys + ", " + values + ")";
    String entries = "transform(map_entries(" + map + "), e -> if(e.key = texts_b[0], NULL, e))";
    checks.add(differ("map_entries(kiln_" + map + ")", "map_entries(" + map + ")"));
    checks.add(
        differ(
            "map_entries(kiln_map_from_entries(" + entries + "))",
            "map_entries(map_from_entries(" + entries + "))"));
    checks.add(beside("map_contains_key(" + map + ", texts_b[0])"));
    checks.add(beside("element_at(" + map + ", texts_b[0])"));
    expectNoDifference(checks, "seeded_rows");
  }

  /** Spark leaves ties open, so keys are unique, and a mode is judged by its count. */
  @Test
  void aggregatesAgreeWithSpark() {
    StringJoiner checks = checks();
    String key = "if(n IS NULL, NULL, concat(texts_b[0], id))";
    checks.add(beside("max_by(texts_a, " + key + ")"));
    checks.add(beside("min_by(texts_a, " + key + ")"));
    checks.add(beside("count_if(i > 0)"));
    checks.add(beside("bool_and(i > -4)"));
    checks.add(beside("bool_or(i > 3)"));
    checks.add(beside("median(i * id)"));
    checks.add(
        differ(
            "quantile_cont(i * id, array(0, 0.25, 1))", "percentile(i * id, array(0, 0.25, 1))"));
    String sizeWithout = "size(array_remove(collect_list(texts_a[0]), %s(texts_a[0])))";
    checks.add(differ(String.format(sizeWithout, "kiln_mode"), String.format(sizeWithout, "mode")));
    expectNoDifference(checks, "seeded_rows GROUP BY int(sqrt(id))");
  }

  private static StringJoiner checks() {
    return new StringJoiner(", ", "concat_ws('; ', ", ")");
  }

  private static String beside(String call) {
    return differ("kiln_" + call, call);
  }

  /** As text, a struct has no field names, which differ. */
  private static String besideAsText(String call) {
    return differ("string(kiln_" + call + ")", "string(" + call + ")");
  }

  /** Gives the text of Kiln's call where the results differ. */
  private static String differ(String kiln, String spark) {
    return "if(" + kiln + " <=> " + spark + ", NULL, \"" + kiln + "\")";
  }

  private void expectNoDifference(StringJoiner checks, String source) {
    set("spark.sql.ansi.enabled", false);
    createTable();
    expect("SELECT DISTINCT * FROM (SELECT " + checks + " AS d FROM " + source + ") WHERE d <> ''");
  }

  private void createTable() {
    if (hasTable) {
      return;
    }
    Random random = new Random(1);
    StringJoiner rows = new StringJoiner(", ");
    for (int id = 0; id < ROWS; id++) {
      StringJoiner row = new StringJoiner(", ", "(", ")").add(String.valueOf(id));
      row.add(pick(random, "NULL", "-9", "-4", "-2", "-1", "1", "2", "4", "9"));
      row.add(pick(random, "NULL", "0", "1", "2", "3", "8"));
      row.add(array(random, TEXTS)).add(array(random, TEXTS));
      rows.add(row.add(array(random, REALS)).add(array(random, REALS)).toString());
    }
    String nest = "transform(%s, x -> if(x = 'b', NULL, array(substr(x, 1, 1), nullif(x, 'a'))))";
    run(
        "CREATE TABLE seeded_rows AS SELECT id, i, n, texts_a, texts_b, "
            + "cast(c AS array<double>) AS reals_a, cast(d AS array<double>) AS reals_b, "
            + (String.format(nest, "texts_a") + " AS nested_a, ")
            + (String.format(nest, "texts_b") + " AS nested_b ")
            + ("FROM VALUES " + rows + " AS t(id, i, n, texts_a, texts_b, c, d)"));
    expect("SELECT count(*) FROM seeded_rows", String.valueOf(ROWS));
    hasTable = true;
  }

  private static String array(Random random, String[] choices) {
    if (random.nextInt(15) == 0) {
      return "NULL";
    }
    StringJoiner elements = new StringJoiner(", ", "array(", ")");
    for (int left = random.nextInt(random.nextBoolean() ? 4 : 14); left > 0; left--) {
      elements.add(pick(random, choices));
    }
    return elements.toString();
  }

  private static String pick(Random random, String... choices) {
    return choices[random.nextInt(choices.length)];
  }
}
