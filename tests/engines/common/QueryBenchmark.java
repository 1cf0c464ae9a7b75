package kiln.engines;

import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Times the queries in tests/bench/queries. Its arguments are the engine's name, Brickhouse's class
 * path, the numbers of rows and rounds, and a filter.
 */
final class QueryBenchmark {
  private static final Path QUERIES = Workspace.SOURCE.resolve("tests/bench/queries");
  private static final int WARM_UP_ROWS = 100_000;
  private static final int WARM_UP_ROUNDS = 2;

  private final PrintStream out;
  private final String engine;
  private final String brickhouseClassPath;
  private final int rows;
  private final int rounds;
  private final Pattern filter;
  private Session session;
  private boolean failed;

  private QueryBenchmark(PrintStream out, String[] arguments) {
    this.out = out;
    engine = arguments[0];
    brickhouseClassPath = arguments[1];
    rows = Integer.parseInt(arguments[2]);
    rounds = Integer.parseInt(arguments[3]);
    filter = Pattern.compile(arguments[4]);
  }

  public static void main(String[] arguments) throws IOException {
    PrintStream out = Workspace.divertOutputToLog();
    boolean passed = false;
    try {
      passed = new QueryBenchmark(out, arguments).run();
    } catch (Exception | Error failure) {
      failure.printStackTrace();
      out.println(failure);
    }
    if (!passed) {
      out.println("The engine's log is " + Workspace.LOG);
    }
    // Engines leave threads that would keep the JVM alive.
    Runtime.getRuntime().halt(passed ? 0 : 1);
  }

  private boolean run() throws IOException {
    long start = System.nanoTime();
    List<QueryContest> besideBrickhouse = contests("brickhouse", "brickhouse");
    List<QueryContest> besideBuiltIns = contests(engine, "built-in");
    if (besideBrickhouse.isEmpty() && besideBuiltIns.isEmpty()) {
      out.printf("FILTER matches no query in %s.%n", engine);
      return true;
    }
    openSession();
    createEvents("warm_up", Math.min(rows, WARM_UP_ROWS));
    createEvents("timed", rows);
    out.printf("%s, %,d rows, ready in %.0f s%n", engine, rows, secondsSince(start));
    report("Brickhouse", besideBrickhouse);
    report("built-ins", besideBuiltIns);
    out.printf("%s took %.0f s in all.%n%n", engine, secondsSince(start));
    return !failed;
  }

  private List<QueryContest> contests(String folder, String peer) throws IOException {
    try (Stream<Path> files = Files.list(QUERIES.resolve(folder))) {
      return files
          .filter(file -> file.toString().endsWith(".sql"))
          .sorted()
          .map(QueryContest::new)
          .filter(contest -> filter.matcher(engine + "/" + peer + "/" + contest.name).find())
          .collect(Collectors.toList());
    }
  }

  private void openSession() throws IOException {
    session = EngineTest.engine().openSession();
    new Bundle(Bundle.KILN, "timed", "prefix: kiln_")
        .register(session, EngineTest.engine().dialect());
    for (String jar : brickhouseClassPath.split(":")) {
      session.execute("ADD JAR " + ShadedBrickhouse.of(Paths.get(jar)));
    }
    session.executeScript(Workspace.read(QUERIES.resolve("brickhouse-functions.sql")));
    // Tez's default. The tests' small buffer would slow the side that shuffles more.
    session.execute("SET tez.runtime.io.sort.mb=100");
  }

  private void createEvents(String database, int count) {
    session.execute("CREATE DATABASE " + database);
    session.execute("USE " + database);
    String script = Workspace.read(QUERIES.resolve("events.sql"));
    session.executeScript(script.replace("${rows}", String.valueOf(count)));
    Check.equal(
        String.valueOf(count), session.execute("SELECT count(*) FROM events").get(0), "the rows");
  }

  private void report(String peer, List<QueryContest> contests) {
    if (contests.isEmpty()) {
      return;
    }
    out.printf("%n%-20s %8s %8s %7s%n", "beside " + peer, "Kiln s", "peer s", "ratio");
    List<Double> ratios = new ArrayList<>();
    for (QueryContest contest : contests) {
      try {
        time(contest);
        ratios.add(contest.ratio());
      } catch (SqlFailure | AssertionError | LinkageError failure) {
        failed = true;
        failure.printStackTrace();
        String withoutStack = String.valueOf(failure.getMessage()).split("\n\tat ")[0];
        out.printf("%-20s FAILED: %s%n", contest.name, withoutStack);
      }
    }
    if (ratios.size() == contests.size()) {
      double meanLog = ratios.stream().collect(Collectors.averagingDouble(Math::log));
      out.printf("%-38s %7.2f%n", "geometric mean", Math.exp(meanLog));
    }
  }

  private void time(QueryContest contest) {
    session.execute("USE warm_up");
    contest.race(session, WARM_UP_ROUNDS);
    session.execute("USE timed");
    contest.race(session, rounds);
    out.printf(
        "%-20s %8.2f %8.2f %7.2f%n",
        contest.name, contest.kiln.bestSeconds, contest.peer.bestSeconds, contest.ratio());
  }

  private static double secondsSince(long start) {
    return (System.nanoTime() - start) / 1e9;
  }
}
