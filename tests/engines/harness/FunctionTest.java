package kiln.engines;

import java.util.ArrayList;
import java.util.List;

/**
 * The base of tests that call functions. They share one session, which has the standard and variant
 * bundles and the {@link Tables}, and runs even the simplest query as a task.
 */
abstract class FunctionTest extends EngineTest {
  private static Session shared;

  private final List<String> undo = new ArrayList<>();

  @Override
  final Session session() {
    if (shared == null) {
      Session session = engine().openSession();
      session.execute("SET hive.fetch.task.conversion=none");
      Bundle.standard().register(session, engine().dialect());
      Bundle.variant().register(session, engine().dialect());
      Tables.create(session);
      shared = session;
    }
    return shared;
  }

  /** Changes a setting until the test ends. */
  final void set(String key, Object value) {
    String name = onSpark() ? "`" + key + "`" : key;
    run("SET " + name + "=" + value);
    undo.add("RESET " + name);
  }

  /** Checks expressions over the one row of the table sample. The arguments are pairs. */
  final void expectValues(String... expressionsAndValues) {
    List<String> expressions = new ArrayList<>();
    for (int i = 0; i < expressionsAndValues.length; i += 2) {
      expressions.add(expressionsAndValues[i]);
    }
    String[] values =
        output("SELECT " + String.join(", ", expressions) + " FROM sample").split("\t", -1);
    Check.equal(expressions.size(), values.length, "the number of values");
    for (int i = 0; i < values.length; i++) {
      Check.equal(expressionsAndValues[2 * i + 1], values[i], expressions.get(i));
    }
  }

  @Override
  public final void close() {
    undo.forEach(this::run);
  }
}
