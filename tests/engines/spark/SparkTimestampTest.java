package kiln.engines;

import java.time.LocalDateTime;
import java.time.format.DateTimeFormatter;
import java.util.Random;
import java.util.StringJoiner;

/** Kiln's timestamp functions beside Spark's own, on seeded times. */
final class SparkTimestampTest extends FunctionTest {
  private static final int ROWS = 400;
  private static final String[] UNITS = {
    "second", "minute", "hour", "day", "week", "month", "quarter", "year"
  };
  private static final DateTimeFormatter TEXT =
      DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm:ss.SSSSSS");

  @Test
  void everyUnitAgreesWithSpark() {
    Random random = new Random(1);
    StringJoiner rows = new StringJoiner(", ");
    for (int i = 0; i < ROWS; i++) {
      rows.add("(" + time(random) + ", " + time(random) + ", " + (random.nextInt(61) - 30) + ")");
    }
    run("CREATE TABLE seeded_times AS SELECT * FROM VALUES " + rows + " AS t(a, b, n)");
    expect("SELECT count(*) FROM seeded_times", String.valueOf(ROWS));

    for (String unit : UNITS) {
      String from = "cast(a AS timestamp_ntz)";
      String differences =
          String.join(
              " OR ",
              differ("kiln_date_trunc('" + unit + "', a)", "date_trunc('" + unit + "', a)"),
              differ(
                  "timestamp_add('" + unit + "', n, a)",
                  "cast(timestampadd(" + unit + ", n, " + from + ") AS timestamp)"),
              differ(
                  "timestamp_diff('" + unit + "', a, b)",
                  "timestampdiff(" + unit + ", " + from + ", cast(b AS timestamp_ntz))"));
      expect("SELECT '" + unit + "', a, b, n FROM seeded_times WHERE " + differences);
    }
  }

  private static String differ(String kiln, String spark) {
    return "NOT (" + kiln + " <=> " + spark + ")";
  }

  /** Crowds round the ends of months and a few times of day, where the rules decide. */
  private static String time(Random random) {
    if (random.nextInt(20) == 0) {
      return "NULL";
    }
    LocalDateTime time =
        LocalDateTime.of(1960 + random.nextInt(70), 1 + random.nextInt(12), 1, 12, 0)
            .plusDays(random.nextInt(5) - 3)
            .plusSeconds(random.nextBoolean() ? 0 : random.nextInt(40_000))
            .plusNanos(1_000 * (random.nextInt(3) - 1));
    return "'" + TEXT.format(time) + "'";
  }
}
