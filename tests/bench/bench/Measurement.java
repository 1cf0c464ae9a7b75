package bench;

import driver.Form;
import java.util.Locale;

/** One line of the results file. Figures are for one row, and NaN where they were not taken. */
record Measurement(
    Form form,
    String family,
    String workload,
    String peerClass,
    double kilnNanos,
    double peerNanos,
    double floorNanos,
    double kilnBytes,
    double floorBytes,
    Status status,
    String note) {

  enum Status {
    OK,
    NOT_COMPARED,
    PEER_FAILED,
    RESULTS_DIFFER,
    KILN_FAILED;

    boolean isFault() {
      return this == RESULTS_DIFFER || this == KILN_FAILED;
    }

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT).replace('_', ' ');
    }
  }

  static final String HEADER =
      "form\tfamily\tworkload\tpeer\tkiln_ns\tpeer_ns\tfloor_ns\tkiln_bytes\tfloor_bytes\tratio"
          + "\tstatus\tnote";

  /** How many times as fast as the peer Kiln is. */
  double ratio() {
    return peerNanos / kilnNanos;
  }

  boolean isBesideBrickhouse() {
    return peerClass.startsWith("brickhouse.");
  }

  String toLine() {
    return String.format(
        Locale.ROOT,
        "%s\t%s\t%s\t%s\t%.2f\t%.2f\t%.2f\t%.1f\t%.1f\t%.3f\t%s\t%s",
        form,
        family,
        workload,
        peerClass,
        kilnNanos,
        peerNanos,
        floorNanos,
        kilnBytes,
        floorBytes,
        ratio(),
        status.name(),
        note);
  }

  static Measurement fromLine(String line) {
    String[] cells = line.split("\t", -1);
    return new Measurement(
        Form.named(cells[0]),
        cells[1],
        cells[2],
        cells[3],
        Double.parseDouble(cells[4]),
        Double.parseDouble(cells[5]),
        Double.parseDouble(cells[6]),
        Double.parseDouble(cells[7]),
        Double.parseDouble(cells[8]),
        Status.valueOf(cells[10]),
        cells[11]);
  }
}
