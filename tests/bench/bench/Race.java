package bench;

import java.lang.management.CompilationMXBean;
import java.lang.management.ManagementFactory;
import java.util.List;

/** Runs stopwatches in turns, so that a busy moment on the machine slows them all alike. */
final class Race {
  private static final CompilationMXBean JIT = ManagementFactory.getCompilationMXBean();
  private static final long LAP_NANOS = 2_000_000;
  private static final long LONGEST_EXTRA_WARM_UP_NANOS = 1_000_000_000;
  private static final int FEWEST_ROUNDS = 3;

  private final List<Stopwatch> runners;
  private int rounds;

  private Race(List<Stopwatch> runners) {
    this.runners = runners;
  }

  /** A third of the time is for warming up. The time that the JIT takes comes on top. */
  static void run(List<Stopwatch> runners, double seconds) throws Exception {
    long nanos = (long) (seconds * 1e9);
    Race race = new Race(runners);
    System.gc();
    race.warmUp(nanos / 3);
    runners.forEach(Stopwatch::forgetLaps);

    long end = System.nanoTime() + nanos * 2 / 3;
    for (int round = 0; round < FEWEST_ROUNDS || System.nanoTime() < end; round++) {
      race.round();
    }
  }

  /** Goes on until the JIT has been all but idle for a stretch of this length. */
  private void warmUp(long stretchNanos) throws Exception {
    long limit = System.nanoTime() + stretchNanos + LONGEST_EXTRA_WARM_UP_NANOS;
    long compilingNanos;
    do {
      long millisBefore = JIT.getTotalCompilationTime();
      long end = System.nanoTime() + stretchNanos;
      do {
        round();
      } while (System.nanoTime() < end);
      compilingNanos = (JIT.getTotalCompilationTime() - millisBefore) * 1_000_000;
    } while (compilingNanos > stretchNanos / 10 && System.nanoTime() < limit);
  }

  /** Each round has another runner go first. */
  private void round() throws Exception {
    for (int i = 0; i < runners.size(); i++) {
      runners.get((rounds + i) % runners.size()).lap(LAP_NANOS);
    }
    rounds++;
  }
}
