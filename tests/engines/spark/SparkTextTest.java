package kiln.engines;

import java.util.Random;
import java.util.StringJoiner;

/** Kiln's text and URL functions beside Spark's own, on seeded strings. */
final class SparkTextTest extends FunctionTest {
  private static final int ROWS = 300;
  private static final String[] WORDS = {
    "a", "b", "aa", "Z", "7", "42", ".", ",", "-", "_", " ", "\n", "\r\n", "]", ":", "é", "日本", "٣"
  };
  private static final String[] ESCAPES = {
    "a", "+", "é", "😀", "~*", "%20", "%2b", "%25", "%C3", "%A9", "%E6", "%97", "%F0", "%9F", "%ED",
    "%E0", "%F4", "%80", "%FF"
  };
  private static final String[] PATTERNS = {
    "",
    ".",
    "a*",
    "\\d+",
    "\\w+|\\s",
    "(a)|b",
    "(a+?)(b)?",
    "(?m)^.",
    ".$",
    "(?s).{2}",
    "(?iu)É|z",
    "(?<=a)\\W",
    "(?<x>.)\\k<x>",
    "[\\u4e00-\\u9fa5]+",
    "\\p{Alpha}+",
    "[\\p{Punct}\\P{ASCII}]",
    "\\p{IsL}+",
    "[\\w-.]+",
    "[a[0-9]-]+",
    "[^]a]",
    "[:a:]",
    "\\Q.\\E|\\0141"
  };

  @Test
  void patternsAndSplittingAgreeWithSpark() {
    StringJoiner patterns = new StringJoiner(", ");
    for (String pattern : PATTERNS) {
      patterns.add("(" + quote("(" + pattern + ")") + ")");
    }
    createRows("seeded_words", WORDS);
    expect(
        "SELECT s, re FROM seeded_words CROSS JOIN VALUES "
            + patterns
            + ", (NULL) AS p(re) WHERE "
            + differ("regexp_extract_all(s, re)", "regexp_count(s, re)"));
    expect(
        "SELECT s, sep, n FROM seeded_words WHERE "
            + differ("split_part(s, sep, n)", "regexp_extract_all(s, '(a)(b)?(.)', abs(n) % 4)"));
  }

  @Test
  void urlCodingAgreesWithSpark() {
    createRows("seeded_escapes", ESCAPES);
    expect("SELECT s FROM seeded_escapes WHERE " + differ("url_decode(s)", "url_encode(s)"));
  }

  private void createRows(String table, String[] pieces) {
    Random random = new Random(1);
    StringJoiner rows = new StringJoiner(", ");
    for (int i = 0; i < ROWS; i++) {
      int n = (1 + random.nextInt(3)) * (random.nextBoolean() ? 1 : -1);
      rows.add("(" + text(random, pieces, 14) + ", " + text(random, pieces, 1) + ", " + n + ")");
    }
    run("CREATE TABLE " + table + " USING parquet AS VALUES " + rows + " AS t(s, sep, n)");
    expect("SELECT count(*) FROM " + table, String.valueOf(ROWS));
  }

  private static String differ(String... calls) {
    StringJoiner any = new StringJoiner(" OR ");
    for (String call : calls) {
      any.add("NOT (kiln_" + call + " <=> " + call + ")");
    }
    return any.toString();
  }

  private static String text(Random random, String[] pieces, int most) {
    if (random.nextInt(20) == 0) {
      return "NULL";
    }
    StringBuilder text = new StringBuilder();
    for (int left = random.nextInt(most + 1); left > 0; left--) {
      text.append(pieces[random.nextInt(pieces.length)]);
    }
    return quote(text.toString());
  }

  private static String quote(String text) {
    return "'" + text.replace("\\", "\\\\").replace("\n", "\\n").replace("\r", "\\r") + "'";
  }
}
