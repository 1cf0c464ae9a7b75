package families;

import static bench.Columns.DAY;
import static bench.Columns.constant;
import static bench.Columns.formatted;
import static bench.Columns.integer;
import static bench.Columns.oneOf;

import bench.Column;
import bench.Family;

public final class DateFamily extends Family {
  private static final String PATTERN = "yyyy-MM-dd HH:mm:ss";
  private static final Column TIME =
      formatted(
          "%d-%02d-%02d %02d:%02d:%02d",
          integer(2015, 2024),
          integer(1, 12),
          integer(1, 28),
          integer(0, 23),
          integer(0, 59),
          integer(0, 59));

  public DateFamily() {
    brickhouse("add_days", "date.AddDaysUDF").on("within a year", DAY, integer(-365, 365));
    brickhouse("add_hours", "date.AddHoursUDF")
        .on("within a week", formatted("%s%02d", DAY, integer(0, 23)), integer(-168, 168));
    brickhouse("day_diff", "date.DayDiffUDF").on("two days", DAY, DAY);
    brickhouse("dayofyear", "date.DayOfYearUDF").on("a day", DAY);
    brickhouse("date_format", "date.DateFormatUDF")
        .on("a day", DAY, constant("yyyyMMdd"), constant("yyyy-MM-dd"))
        .on("a time, with names", TIME, constant(PATTERN), constant("EEE, d MMMM yyyy h:mm:ss a"));
    brickhouse("add_iso_period", "date.AddISOPeriodUDF")
        .on("a day", DAY, constant("yyyyMMdd"), constant("P7D"))
        .on("a time, varied periods", TIME, constant(PATTERN), oneOf("PT15M", "P1DT12H", "P-2W"));
    brickhouse("date_range", "date.DateRangeUDTF")
        .on(
            "a week",
            formatted("202403%02d", integer(1, 5)),
            formatted("202403%02d", integer(7, 11)))
        .rows(128)
        .on("a year", formatted("202303%02d", integer(1, 31)), constant("20240315"));
  }
}
