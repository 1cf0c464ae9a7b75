package kiln.engines;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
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

  /** Checks a query's rows, in any order. Expected rows have " | " between columns. */
  final void expect(String query, String... rows) {
    List<String> expected = new ArrayList<>(Arrays.asList(rows));
    List<String> actual = new ArrayList<>(session().execute(query));
    actual.replaceAll(row -> row.replace("\t", " | "));
    Collections.sort(expected);
    Collections.sort(actual);
    Check.equal(expected, actual, query);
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
