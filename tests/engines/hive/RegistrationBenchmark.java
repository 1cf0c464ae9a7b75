package kiln.engines;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * Times ADD JAR and CREATE TEMPORARY FUNCTION in new sessions. Its argument is Brickhouse's jar.
 */
final class RegistrationBenchmark {
  private static final int WARM_UP_SESSIONS = 3;
  private static final int TIMED_SESSIONS = 9;

  private final String name;
  private final String addJar;
  private final List<String> creates = new ArrayList<>();
  private final List<Double> addTimes = new ArrayList<>();
  private final List<Double> createTimes = new ArrayList<>();

  /** Keeps the statements that work: some of Brickhouse's need HBase, or an older Hive. */
  private RegistrationBenchmark(String name, String addJar, String script) {
    this.name = name;
    this.addJar = addJar;
    try (Session session = EngineTest.engine().openSession()) {
      session.execute(addJar);
      for (String statement : Script.statements(script)) {
        try {
          session.execute(statement);
          creates.add(statement);
        } catch (SqlFailure | LinkageError failure) {
          System.err.println("Left out: " + statement);
        }
      }
    }
  }

  public static void main(String[] arguments) throws IOException {
    PrintStream out = Workspace.divertOutputToLog();
    Bundle bundle = Bundle.standard();
    Path peer = Paths.get(arguments[0]);
    RegistrationBenchmark kiln =
        new RegistrationBenchmark(
            "Kiln", bundle.addJar(), Workspace.read(bundle.folder.resolve("create-functions.hql")));
    RegistrationBenchmark brickhouse =
        new RegistrationBenchmark("Brickhouse", "ADD JAR " + peer, scriptIn(peer));

    for (int round = -WARM_UP_SESSIONS; round < TIMED_SESSIONS; round++) {
      kiln.timeSession(round >= 0);
      brickhouse.timeSession(round >= 0);
    }
    out.println("library     functions  ADD JAR ms  ms a function");
    kiln.print(out);
    brickhouse.print(out);
    out.printf(
        "Kiln registers a function %.2f times as fast.%n",
        median(brickhouse.createTimes) / median(kiln.createTimes));
    // Hive leaves threads that would keep the JVM alive.
    Runtime.getRuntime().halt(0);
  }

  private static String scriptIn(Path jar) throws IOException {
    try (FileSystem zip = FileSystems.newFileSystem(jar, (ClassLoader) null)) {
      return new String(Files.readAllBytes(zip.getPath("brickhouse.hql")), UTF_8);
    }
  }

  private void timeSession(boolean counts) {
    try (Session session = EngineTest.engine().openSession()) {
      long start = System.nanoTime();
      session.execute(addJar);
      long added = System.nanoTime();
      creates.forEach(session::execute);
      if (counts) {
        createTimes.add((System.nanoTime() - added) / 1e6 / creates.size());
        addTimes.add((added - start) / 1e6);
      }
    }
  }

  private void print(PrintStream out) {
    out.printf(
        "%-11s %9d %11.1f %14.2f%n", name, creates.size(), median(addTimes), median(createTimes));
  }

  private static double median(List<Double> times) {
    Collections.sort(times);
    return times.get(times.size() / 2);
  }
}
