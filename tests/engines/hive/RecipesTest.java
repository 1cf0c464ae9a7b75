package kiln.engines;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Runs the SQL of docs/recipes.md, and compares each result with the table below it. */
final class RecipesTest extends EngineTest {
  private static final Pattern RECIPE =
      Pattern.compile("(?s)```sql\n(?<sql>.*?)```\n\n(?<table>(?:\\|[^\n]*\n)+)");

  @Test
  void eachRecipeGivesTheResultOnThePage() {
    Bundle bundle = Bundle.standard();
    run(bundle.addJar());
    session().executeScript(Workspace.read(bundle.folder.resolve("create-functions.hql")));
    run("SET hive.cli.print.header=true", "SET hive.resultset.use.unique.column.names=false");

    String[] sections = Workspace.read(Workspace.SOURCE.resolve("docs/recipes.md")).split("\n## ");
    Check.equal(10, sections.length - 1, "the recipes below the introduction");
    List<String> failures = new ArrayList<>();
    for (int i = 1; i < sections.length; i++) {
      try {
        follow(sections[i]);
      } catch (AssertionError | SqlFailure failure) {
        failures.add(sections[i].split("\n")[0] + ": " + failure.getMessage());
      }
    }
    Check.isTrue(failures.isEmpty(), String.join("\n", failures));
  }

  private void follow(String section) {
    Matcher recipe = RECIPE.matcher(section);
    Check.isTrue(recipe.find(), "there is no SQL with a table below it");
    List<String> lastResult = new ArrayList<>();
    for (String statement : Script.statements(recipe.group("sql"))) {
      lastResult = session().execute(statement);
    }
    Check.equal(headerAndRows(recipe.group("table")), lastResult, "the result");
  }

  /** A Markdown table, as Hive's shell would print it. */
  private static List<String> headerAndRows(String table) {
    List<String> rows = new ArrayList<>();
    for (String line : table.split("\n")) {
      if (!line.startsWith("| ---")) {
        rows.add(line.replaceAll("^\\| | \\|$", "").replace(" | ", "\t"));
      }
    }
    return rows;
  }
}
