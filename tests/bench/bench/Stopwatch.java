package bench;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;

/** Times one piece of work in laps, and gives the median lap's figures. */
final class Stopwatch {
  /** One pass over all of a workload's rows. */
  interface Pass {
    void run() throws Exception;
  }

  private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();

  private final int rows;
  private final Pass pass;
  private final List<Double> nanos = new ArrayList<>();
  private final List<Double> bytes = new ArrayList<>();

  Stopwatch(int rows, Pass pass) {
    this.rows = rows;
    this.pass = pass;
  }

  /** Stands for work that could not be timed: its figures are NaN. */
  static Stopwatch unused() {
    return new Stopwatch(0, () -> {});
  }

  /** Runs whole passes for at least this long. */
  void lap(long shortestNanos) throws Exception {
    long allocatedBefore = THREADS.getCurrentThreadAllocatedBytes();
    long start = System.nanoTime();
    long elapsed;
    double rowsDone = 0;
    do {
      pass.run();
      rowsDone += rows;
      elapsed = System.nanoTime() - start;
    } while (elapsed < shortestNanos);
    long allocated = THREADS.getCurrentThreadAllocatedBytes() - allocatedBefore;
    nanos.add(elapsed / rowsDone);
    bytes.add(allocated / rowsDone);
  }

  void forgetLaps() {
    nanos.clear();
    bytes.clear();
  }

  double nanosPerRow() {
    return median(nanos);
  }

  double bytesPerRow() {
    return median(bytes);
  }

  private static double median(List<Double> laps) {
    if (laps.isEmpty()) {
      return Double.NaN;
    }
    List<Double> sorted = laps.stream().sorted().toList();
    return (sorted.get((sorted.size() - 1) / 2) + sorted.get(sorted.size() / 2)) / 2;
  }
}
