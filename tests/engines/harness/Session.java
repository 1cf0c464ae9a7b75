package kiln.engines;

import java.util.List;

/** One user's connection to an engine. */
interface Session extends AutoCloseable {
  /**
   * Runs one statement and returns its rows as the engine's shell prints them: a tab between
   * columns, and NULL for a null.
   *
   * @throws SqlFailure if the engine refuses the statement or a task fails
   */
  List<String> execute(String statement);

  /** Runs each statement of a script, stopping at the first failure. */
  default void executeScript(String script) {
    for (String statement : Script.statements(script)) {
      execute(statement);
    }
  }

  @Override
  void close();
}
