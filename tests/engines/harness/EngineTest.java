package kiln.engines;

import java.util.Arrays;
import java.util.List;

/** The base of every test class. Each test gets a new instance, and a new session if it asks. */
abstract class EngineTest implements AutoCloseable {
  private static Engine engine;

  private Session session;

  static Engine engine() {
    if (engine == null) {
      engine = Engine.start();
    }
    return engine;
  }

  static boolean onSpark() {
    return engine().dialect().startsWith("spark");
  }

  static boolean onHive2Or3() {
    return engine().dialect().matches("hive[23]");
  }

  /** This test's session. */
  Session session() {
    if (session == null) {
      session = engine().openSession();
    }
    return session;
  }

  /** Runs statements for their effects. */
  final void run(String... statements) {
    Arrays.stream(statements).forEach(session()::execute);
  }

  /** The rows of a statement, a line each. */
  final String output(String statement) {
    return String.join("\n", session().execute(statement));
  }

  /** A query's rows, sorted, with " | " between columns. */
  final String[] rowsOf(String query) {
    List<String> rows = session().execute(query);
    return rows.stream().map(row -> row.replace("\t", " | ")).sorted().toArray(String[]::new);
  }

  /** Checks a query's rows, in any order, as {@link #rowsOf} writes them. */
  final void expect(String query, String... rows) {
    String[] expected = rows.clone();
    Arrays.sort(expected);
    Check.equal(Arrays.asList(expected), Arrays.asList(rowsOf(query)), query);
  }

  /** Checks that a statement fails with a message that has all these parts. */
  final void expectFailure(String statement, String... parts) {
    try {
      List<String> rows = session().execute(statement);
      throw new AssertionError(statement + "\n      expected a failure, but got: " + rows);
    } catch (SqlFailure failure) {
      Check.contains(failure.getMessage(), parts);
    }
  }

  @Override
  public void close() {
    if (session != null) {
      session.close();
      session = null;
    }
  }
}
