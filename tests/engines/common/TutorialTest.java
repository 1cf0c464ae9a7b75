package kiln.engines;

import java.util.List;

/** docs/writing-functions.md, from an installed Kiln to the results that it shows. */
final class TutorialTest extends EngineTest {
  private final Tutorial tutorial = Tutorial.followed();

  private void register() {
    List<String> statements = Script.statements(tutorial.blocks("sql").get(0));
    run(statements.get(0));
    if (onSpark()) {
      String script = "scripts/create-" + engine().dialect() + ".sql";
      session().executeScript(Workspace.read(tutorial.bundle.resolve(script)));
    } else {
      run(statements.get(1));
    }
  }

  @Test
  void theQueriesGiveWhatThePageShows() {
    register();
    String[] queries = tutorial.blocks("sql").get(1).split("(?m)^(?=SELECT)");
    Check.equal(3, queries.length, "the number of queries");
    for (String shown : queries) {
      String[] queryAndRows = shown.trim().split(";\n-- ");
      expect(queryAndRows[0], queryAndRows[1].split("\n-- "));
    }
    expectFailure("SELECT mask_user(array(1))", "mask_user(address string) -> string");
    if (!onSpark()) {
      Check.contains(
          output("DESCRIBE FUNCTION EXTENDED mask_user"), "Hides all", "'***@example.org'");
    }
  }

  @Test
  void theScalarFitsInFifteenLines() {
    int lines = tutorial.blocks("c").get(0).split("\n").length;
    Check.isTrue(lines <= 15, "the scalar has " + lines + " lines");
  }
}
