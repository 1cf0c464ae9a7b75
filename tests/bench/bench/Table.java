package bench;

import bench.Measurement.Status;
import driver.Form;
import java.util.Locale;

/** Lays out measurements for the terminal. */
final class Table {
  private static final String LAYOUT = "%-44s %10s %10s %7s %10s %8s  %s";

  private Table() {}

  static String heading(Form form) {
    return format(
        form + " arguments, a row", "Kiln ns", "peer ns", "ratio", "floor ns", "heap B", "");
  }

  static String line(Measurement measurement) {
    return format(
        measurement.workload(),
        number(measurement.kilnNanos(), 1),
        number(measurement.peerNanos(), 1),
        number(measurement.ratio(), 2),
        number(measurement.floorNanos(), 1),
        number(measurement.kilnBytes(), 0),
        remark(measurement));
  }

  static String number(double value, int decimals) {
    return Double.isNaN(value) ? "-" : String.format(Locale.ROOT, "%,." + decimals + "f", value);
  }

  private static String remark(Measurement measurement) {
    String peer = measurement.peerClass().replaceFirst(".*\\.", "");
    String remark = measurement.isBesideBrickhouse() ? "" : "beside " + peer + " ";
    if (measurement.status() == Status.OK) {
      return remark;
    }
    return remark + "[" + measurement.status() + "] " + measurement.note();
  }

  private static String format(Object... cells) {
    return String.format(LAYOUT, cells).stripTrailing();
  }
}
