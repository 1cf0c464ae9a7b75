package families;

import static bench.Columns.constant;
import static bench.Columns.formatted;
import static bench.Columns.integer;
import static bench.Columns.vector;

import bench.Column;
import bench.Family;
import java.sql.Date;
import java.sql.Timestamp;
import java.time.LocalDate;

/** The date functions that Brickhouse lacks, each beside Hive's nearest built-in. */
public final class TimestampFamily extends Family {
  private static final Column TIMESTAMP =
      new Column(
          "timestamp",
          random -> new Timestamp(1_700_000_000_000L + random.nextLong(30_000_000_000L)));
  private static final Column DATE =
      new Column(
          "date", random -> Date.valueOf(LocalDate.of(2015, 1, 1).plusDays(random.nextInt(3653))));
  private static final Column ISO_TEXT =
      formatted(
          "%d-%02d-%02dT%02d:%02d:%02d+0100",
          integer(2015, 2024),
          integer(1, 12),
          integer(1, 28),
          integer(0, 23),
          integer(0, 59),
          integer(0, 59));
  private static final Column ISO_PATTERN = constant("yyyy-MM-dd'T'HH:mm:ssZ");

  public TimestampFamily() {
    builtIn("date_trunc", "UDFDateFloorHour")
        .peerTakes(TIMESTAMP)
        .on("beside floor_hour", constant("hour"), TIMESTAMP);
    builtIn("date_trunc", "UDFDateFloorMonth")
        .peerTakes(TIMESTAMP)
        .on("beside floor_month", constant("month"), TIMESTAMP);
    builtIn("time_bucket", "UDFDateFloorMinute")
        .peerTakes(TIMESTAMP)
        .on("beside floor_minute", constant(60), TIMESTAMP);

    // These built-ins give another type, or only part of the answer.
    builtIn("timestamp_add", "generic.GenericUDFAddMonths")
        .incomparable()
        .peerTakes(TIMESTAMP, constant(3))
        .on("beside add_months", constant("month"), constant(3), TIMESTAMP);
    builtIn("timestamp_diff", "generic.GenericUDFMonthsBetween")
        .incomparable()
        .peerTakes(TIMESTAMP, TIMESTAMP)
        .on("beside months_between", constant("month"), TIMESTAMP, TIMESTAMP);
    builtIn("try_strptime", "generic.GenericUDFToUnixTimeStamp")
        .incomparable()
        .peerTakes(ISO_TEXT, ISO_PATTERN)
        .on(
            "beside to_unix_timestamp",
            ISO_TEXT,
            constant(vector(1, constant("%Y-%m-%dT%H:%M:%S%z"))));
    builtIn("from_iso8601_timestamp", "generic.GenericUDFToUnixTimeStamp")
        .incomparable()
        .peerTakes(ISO_TEXT, ISO_PATTERN)
        .on("beside to_unix_timestamp", ISO_TEXT);
    builtIn("year_of_week", "UDFWeekOfYear").incomparable().on("beside weekofyear", DATE);
    builtIn("business_days_between", "generic.GenericUDFDateDiff")
        .incomparable()
        .on("beside datediff", DATE, DATE);
  }
}
