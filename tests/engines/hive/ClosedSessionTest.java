package kiln.engines;

/** Hive may give a session the function classes that an earlier, closed session loaded. */
final class ClosedSessionTest extends EngineTest {
  @Test
  void aLaterSessionCanUseTypesThatAClosedOneDidNot() {
    String rows = " FROM (SELECT explode(array(1)) AS n) numbers";
    Bundle bundle = new Bundle(Bundle.KILN, "reopened", "functions: [collect]");
    bundle.register(session(), engine().dialect());
    expect("SELECT collect(n)" + rows, "[1]");
    close();

    bundle.register(session(), engine().dialect());
    expect("SELECT collect(n, named_struct('a', 1.5D))" + rows, "{1:{\"a\":1.5}}");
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
}
