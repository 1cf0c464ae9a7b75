package kiln.engines;

import java.util.Random;
import java.util.StringJoiner;

/** Kiln's xxhash64 beside Spark's own, on seeded values. HashTest has the decimals. */
final class SparkHashTest extends FunctionTest {
  private static final int ROWS = 300;
  private static final String[] PIECES = {"a", "kiln", "é", "日本", "😀", " ", "0123456789abcdef"};
  private static final String[] ODD_REALS = {"NaN", "-0.0", "0.0", "Infinity", "-Infinity"};

  /** Over a bigint n, a string s and the text of a double r. */
  private static final String[] VALUES = {
    "n > 0",
    "cast(n % 128 AS tinyint)",
    "cast(n % 32768 AS smallint)",
    "cast(n % 2147483648 AS int)",
    "n",
    "cast(r AS float)",
    "cast(r AS double)",
    "cast(n / 7 AS decimal(38,18))",
    "s",
    "cast(s AS binary)",
    "date_from_unix_date(cast(n % 100000 AS int))",
    "timestamp_micros(n % 2000000000000000)",
    "make_ym_interval(0, cast(n % 1000 AS int))",
    "make_dt_interval(0, 0, 0, n % 100000000 / 1000)",
    "array(s, NULL, r)",
    "named_struct('a', array(n, n), 'b', named_struct('c', s))",
    "n, NULL, s, r"
  };

  @Test
  void everyTypeAgreesWithSpark() {
    Random random = new Random(1);
    StringJoiner rows = new StringJoiner(", ");
    for (int i = 0; i < ROWS; i++) {
      String number = orNull(random, (random.nextLong() >> random.nextInt(64)) + "L");
      rows.add("(" + number + ", " + text(random) + ", " + real(random) + ")");
    }
    run("CREATE TABLE seeded_hashes AS SELECT * FROM VALUES " + rows + " AS t(n, s, r)");

    StringJoiner agreements = new StringJoiner(", ");
    StringJoiner everyRow = new StringJoiner(" | ");
    for (String value : VALUES) {
      agreements.add("count_if(kiln_xxhash64(" + value + ") = xxhash64(" + value + "))");
      everyRow.add(String.valueOf(ROWS));
    }
    expect("SELECT " + agreements + " FROM seeded_hashes", everyRow.toString());
  }

  private static String text(Random random) {
    StringBuilder text = new StringBuilder();
    for (int i = random.nextInt(12); i > 0; i--) {
      text.append(PIECES[random.nextInt(PIECES.length)]);
    }
    return orNull(random, "'" + text + "'");
  }

  private static String real(Random random) {
    boolean isOdd = random.nextInt(4) == 0;
    Object real = isOdd ? ODD_REALS[random.nextInt(ODD_REALS.length)] : random.nextGaussian() * 1e6;
    return orNull(random, "'" + real + "'");
  }

  private static String orNull(Random random, String literal) {
    return random.nextInt(15) == 0 ? "NULL" : literal;
  }
}
