package kiln.engines;

import java.io.IOException;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import org.apache.pig.EvalFunc;
import org.apache.pig.backend.hadoop.executionengine.mapReduceLayer.ProgressableReporter;
import org.apache.pig.data.BagFactory;
import org.apache.pig.data.DataBag;
import org.apache.pig.data.Tuple;
import org.apache.pig.data.TupleFactory;
import org.apache.pig.impl.PigContext;
import org.apache.pig.impl.util.Utils;

/** The program behind {@code bench-pig}: Kiln beside Pig's built-ins, through EvalFunc.exec. */
final class PigBenchmark {
  private static final int ROWS = 128;
  private static final int LAPS = 60;
  private static final long LAP_NANOS = 10_000_000;
  private static final String BAG = "{(s:chararray)}";

  private final Random random = new Random(1);
  private final PrintStream out;

  private PigBenchmark(PrintStream out) {
    this.out = out;
  }

  public static void main(String[] unused) throws IOException {
    PigBenchmark benchmark = new PigBenchmark(Workspace.divertOutputToLog());
    int status = 0;
    try (Session session = new PigSession()) {
      session.executeScript(Bundle.standard().snippet("pig"));
      benchmark.raceAll();
    } catch (IOException | RuntimeException | AssertionError failure) {
      failure.printStackTrace(benchmark.out);
      status = 1;
    }
    System.exit(status);
  }

  private void raceAll() throws IOException {
    out.printf(
        "%-16s %-12s %-18s %9s %9s %6s%n", "Kiln", "Pig", "on", "Kiln ns", "Pig ns", "ratio");
    race("ToUpper", "UPPER", "a word", "s:chararray", () -> tuple(word(1000)));
    race(
        "JoinArray",
        "BagToString",
        "20 words",
        "a:" + BAG + ", s:chararray",
        () -> tuple(bag(20, 1000), "-"));
    race(
        "SetDifference",
        "SUBTRACT",
        "2 x 100 words",
        "a:" + BAG + ", b:" + BAG,
        () -> tuple(everyNth(2), everyNth(3)));
    race("CollectDistinct", "Distinct", "1,000 words", "a:" + BAG, () -> tuple(bag(1000, 100)));
  }

  private void race(String kilns, String pigs, String label, String schema, Supplier<Tuple> row)
      throws IOException {
    EvalFunc<?> kiln = function("kiln.standard.pig." + kilns, schema);
    EvalFunc<?> pig = function(pigs, schema);
    List<Tuple> rows = new ArrayList<>();
    while (rows.size() < ROWS) {
      Tuple next = row.get();
      Check.equal(sorted(pig.exec(next)), sorted(kiln.exec(next)), kilns);
      rows.add(next);
    }
    double[] kilnLaps = new double[LAPS];
    double[] pigLaps = new double[LAPS];
    // The second half overwrites the first, which warms the JIT.
    for (int lap = 0; lap < 2 * LAPS; lap++) {
      kilnLaps[lap % LAPS] = lap(kiln, rows);
      pigLaps[lap % LAPS] = lap(pig, rows);
    }
    double kilnNanos = median(kilnLaps);
    double pigNanos = median(pigLaps);
    out.printf(
        "%-16s %-12s %-18s %9.0f %9.0f %6.2f%n",
        kilns, pigs, label, kilnNanos, pigNanos, pigNanos / kilnNanos);
  }

  private static EvalFunc<?> function(String name, String schema) throws IOException {
    EvalFunc<?> function = (EvalFunc<?>) PigContext.instantiateFuncFromSpec(name);
    function.setInputSchema(Utils.getSchemaFromString(schema));
    // Without a reporter, Distinct logs a warning as it works.
    function.setReporter(new ProgressableReporter());
    return function;
  }

  private static double lap(EvalFunc<?> function, List<Tuple> rows) throws IOException {
    long start = System.nanoTime();
    long calls = 0;
    while (System.nanoTime() - start < LAP_NANOS) {
      for (Tuple row : rows) {
        Check.isTrue(function.exec(row) != null, "a null result");
      }
      calls += rows.size();
    }
    return (double) (System.nanoTime() - start) / calls;
  }

  private static double median(double[] laps) {
    Arrays.sort(laps);
    return laps[laps.length / 2];
  }

  private static Object sorted(Object result) {
    if (!(result instanceof DataBag)) {
      return result;
    }
    List<Tuple> tuples = new ArrayList<>();
    ((DataBag) result).forEach(tuples::add);
    tuples.sort(null);
    return tuples;
  }

  private String word(int distinct) {
    return "customer-" + random.nextInt(distinct);
  }

  private DataBag bag(int size, int distinct) {
    DataBag bag = BagFactory.getInstance().newDefaultBag();
    while (bag.size() < size) {
      bag.add(tuple(word(distinct)));
    }
    return bag;
  }

  /** A hundred words with none repeated, since SUBTRACT would drop those. */
  private DataBag everyNth(int step) {
    DataBag bag = BagFactory.getInstance().newDefaultBag();
    for (int n = random.nextInt(100); bag.size() < 100; n += step) {
      bag.add(tuple("customer-" + n));
    }
    return bag;
  }

  private static Tuple tuple(Object... fields) {
    return TupleFactory.getInstance().newTuple(Arrays.asList(fields));
  }
}
