package kiln.engines;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;

/** Bundles that have functions of their own. */
final class PluginTest extends EngineTest {
  private static final String ROWS = " FROM (SELECT explode(array('by ')) AS s) words";

  private void register(Bundle... bundles) {
    Arrays.stream(bundles).map(Bundle::addJar).forEach(this::run);
    Arrays.stream(bundles).forEach(bundle -> bundle.register(session(), engine().dialect()));
  }

  @Test
  void twoTeamsWithTheSameNamesInCKeepTheirOwnCode() {
    Bundle red = Team.bundle("red", 1);
    register(red, Team.bundle("blue", 1));
    expect(
        "SELECT max(red_signed_by(s)), max(blue_signed_by(s)), red_teams(s), blue_teams(s)" + ROWS,
        "by red1 | by blue1 | [\"red1\"] | [\"blue1\"]");

    String smokeTest = Workspace.read(red.folder.resolve("smoke-test.hql"));
    Check.contains(smokeTest, "red_signed_by(", "red_teams(");
    Script.statements(smokeTest).forEach(query -> expect(query, "ok"));
  }

  @Test
  void ofTwoVersionsInOneSessionTheFirstServesWhatBothHave() {
    register(Team.bundle("both", 1), Team.bundle("both", 2));
    expect("SELECT both_signed_by(s), both_added(s)" + ROWS, "by both1 | by both2");
    expect("SELECT both_teams(s), max(both_added(s))" + ROWS, "[\"both1\"] | by both2");
  }

  @Test
  void aPluginThatCannotLoadFailsOnlyItsOwnFunctions() throws IOException {
    Path folder = Workspace.newFolder("library");
    Path source = Workspace.write(folder.resolve("gone.c"), "int gone;");
    Path library = folder.resolve("libgone.so");
    Bundle.runProgram(Arrays.asList("cc", "-shared", "-o", library.toString(), source.toString()));
    register(
        Team.bundle("needy", 1, "extern int gone; int *used = &gone;", "libraries: " + library));

    Path hidden = Files.move(library, folder.resolve("hidden"));
    String cause = "libgone.so: cannot open shared object file";
    expectFailure("SELECT needy_signed_by(s)" + ROWS, "signed_by: cannot load the plug-in", cause);
    expectFailure("SELECT needy_teams(s)" + ROWS, "teams: cannot load the plug-in", cause);
    expect("SELECT needy_collect(needy_to_upper(s))" + ROWS, "[\"BY \"]");

    Files.move(hidden, library);
    expect("SELECT needy_signed_by(s)" + ROWS, "by needy1");
  }
}
