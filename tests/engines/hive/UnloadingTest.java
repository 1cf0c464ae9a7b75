package kiln.engines;

import java.lang.ref.WeakReference;
import java.nio.file.Paths;
import java.util.Arrays;
import java.util.Collections;
import java.util.Set;
import java.util.stream.Collectors;

/** A server opens sessions for months, so a closed one must leave nothing behind. */
final class UnloadingTest extends EngineTest {
  /** The blanks are a folded call, an aggregate, a table function and a scalar. */
  private static final String QUERY =
      "SELECT %s, %s(array(n)) FROM (SELECT %s AS n) numbers GROUP BY %s(n)";

  private static final String KILN_QUERY =
      String.format(
          QUERY,
          "kiln_from_json('[{\"a\":1}]', 'array<map<string,int>>')",
          "collect",
          "numeric_range(1)",
          "to_upper");
  private static final String BUILT_IN_QUERY =
      String.format(QUERY, "array(map('a', 1))", "collect_list", "explode(array(0))", "upper");

  private WeakReference<ClassLoader> loader;
  private Set<String> library;

  /**
   * Hadoop and Tez keep, in static fields, the loaders of the first and of the latest session that
   * ran a task. Sessions without Kiln take those two places.
   */
  @Test
  void aClosedSessionsLoaderIsCollectedAndItsLibrariesUnloaded() throws InterruptedException {
    runSessionWithoutKiln();
    runSessionWithKiln();
    runSessionWithoutKiln();
    detachEnginesThreads();

    for (int attempt = 0; attempt < 10 && isMapped(); attempt++) {
      collectEvenSoftReferences();
      Thread.sleep(100);
    }
    Check.equal(null, loader.get(), "the closed session's class loader");
    Check.isTrue(!isMapped(), library + " is still mapped");
  }

  private void runSessionWithoutKiln() {
    runQuery(BUILT_IN_QUERY);
    close();
  }

  private void runSessionWithKiln() {
    Set<String> before = mappedKilnLibraries();
    session().executeScript(Bundle.standard().snippet("qubole"));
    Team.bundle("unloaded", 1).register(session(), engine().dialect());
    Check.isTrue(before.containsAll(mappedKilnLibraries()), "registering loaded the library");
    runQuery(KILN_QUERY);
    expect("SELECT unloaded_signed_by('by ')", "by unloaded1");

    loader = new WeakReference<>(((HiveSession) session()).classLoader());
    library = mappedKilnLibraries();
    library.removeAll(before);
    // Each bundle's libkiln.so, and the plug-in.
    Check.equal(3, library.size(), "the number of libraries in " + library);
    close();
  }

  /** A thread that one of the engine's pools started during the session inherited its loader. */
  private void detachEnginesThreads() {
    for (Thread thread : Thread.getAllStackTraces().keySet()) {
      if (thread.getContextClassLoader() == loader.get()) {
        thread.setContextClassLoader(ClassLoader.getSystemClassLoader());
      }
    }
  }

  private void runQuery(String query) {
    // Calcite caches the plans that it has seen, and their sessions with them.
    run("SET hive.cbo.enable=false");
    expect(query, "[{\"a\":1}] | [[0]]");
  }

  /**
   * Hive's pool of Kryo instances refers softly to every function class that it has met. The JVM
   * clears such references before it refuses an allocation.
   */
  private static void collectEvenSoftReferences() {
    try {
      long[] moreThanTheHeap = new long[(int) (Runtime.getRuntime().maxMemory() / Long.BYTES)];
      throw new AssertionError("the heap had room for " + moreThanTheHeap.length + " longs");
    } catch (OutOfMemoryError expected) {
      System.gc();
    }
  }

  private boolean isMapped() {
    return !Collections.disjoint(library, mappedKilnLibraries());
  }

  private static Set<String> mappedKilnLibraries() {
    return Arrays.stream(Workspace.read(Paths.get("/proc/self/maps")).split("\n"))
        .filter(mapping -> mapping.matches(".*/[^/]*kiln[^/]*\\.so.*"))
        .map(mapping -> mapping.substring(mapping.indexOf('/')))
        .collect(Collectors.toSet());
  }
}
