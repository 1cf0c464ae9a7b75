package kiln.engines;

/** Hive may give a session the function classes that an earlier, closed session loaded. */
final class ClosedSessionTest extends EngineTest {
  @Test
  void theBridgeNeedsNothingMoreFromAClosedJar() throws ClassNotFoundException {
    Bundle.standard().register(session(), engine().dialect());
    expect("SELECT to_upper('a')", "A");
    ClassLoader loader = ((HiveSession) session()).classLoader();
    String base = loader.loadClass("kiln.standard.ToUpper").getSuperclass().getName();
    close();

    String unused = base.substring(0, base.indexOf(".hive.")) + ".ReusedMap";
    Check.equal(unused, loader.loadClass(unused).getName(), "a class that no query has used");
  }

  @Test
  void aLaterSessionCanUseAPluginThatAClosedOneDidNot() {
    String rows = " FROM (SELECT explode(array('a')) AS s) words";
    Bundle bundle = Team.bundle("late", 1);
    bundle.register(session(), engine().dialect());
    expect("SELECT late_collect(s)" + rows, "[\"a\"]");
    close();

    bundle.register(session(), engine().dialect());
    expect("SELECT late_teams(s)" + rows, "[\"late1\"]");
  }

  @Test
  void eachSessionRunsItsOwnVersionOfAPlugin() {
    for (int version : new int[] {1, 2, 1}) {
      Team.bundle("next", version).register(session(), engine().dialect());
      expect(
          "SELECT max(next_signed_by(s)), next_teams(s), max(team)"
              + " FROM (SELECT explode(array('')) AS s) words"
              + " LATERAL VIEW next_team_row(s) named AS team",
          String.format("next%d | [\"next%<d\"] | next%<d", version));
      close();
    }
  }
}
