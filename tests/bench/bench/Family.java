package bench;

import driver.Split;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/**
 * The workloads of one family of functions. Every class in families/ is one, and is found there.
 */
public abstract class Family {
  /** Groups of eight rows, which two tasks share. */
  protected static final Split SMALL_GROUPS = new Split(8_000, 2, 1_000, false);

  protected static final Split ONE_GROUP = new Split(40_000, 4, 1, false);

  /** One group, whose every row arrives as a partial result. */
  protected static final Split MILLION_PARTIALS = new Split(1_000_000, 1_000_000, 1, false);

  private final List<Workload> workloads = new ArrayList<>();

  /** Sets a function beside a class below brickhouse.udf. */
  protected final Contest brickhouse(String function, String peerClass) {
    return beside(function, "brickhouse.udf." + peerClass);
  }

  /** Sets a function beside a class below org.apache.hadoop.hive.ql.udf. */
  protected final Contest builtIn(String function, String peerClass) {
    return beside(function, "org.apache.hadoop.hive.ql.udf." + peerClass);
  }

  protected final Contest beside(String function, String peerClass) {
    String family = getClass().getSimpleName().replaceFirst("Family$", "").toLowerCase(Locale.ROOT);
    return new Contest(family, function, peerClass, workloads);
  }

  final List<Workload> workloads() {
    return workloads;
  }
}
