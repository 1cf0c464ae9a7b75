package families;

import static bench.Columns.DAY;
import static bench.Columns.integer;

import bench.Family;

public final class DateFamily extends Family {
  public DateFamily() {
    brickhouse("add_days", "date.AddDaysUDF").on("within a year", DAY, integer(-365, 365));
  }
}
