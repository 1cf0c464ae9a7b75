package kiln.engines;

import java.util.TreeSet;

/** A bundle's scripts, in the engine that they are for. */
final class ScriptsTest extends EngineTest {
  private static String script(Bundle bundle, String verb) {
    String name = verb + "-" + engine().dialect() + (onSpark() ? ".sql" : ".hql");
    return Workspace.read(bundle.folder.resolve("scripts").resolve(name));
  }

  @Test
  void createAndDropEachRunTwice() {
    Bundle bundle = Bundle.standard();
    String builtIns = output("SHOW FUNCTIONS");
    bundle.register(session(), engine().dialect());
    bundle.register(session(), engine().dialect());
    expect("SELECT kiln_array_union(array(2), array(1))", "[1,2]");

    session().executeScript(script(bundle, "drop"));
    session().executeScript(script(bundle, "drop"));
    Check.equal(builtIns, output("SHOW FUNCTIONS"), "the functions that are left");
  }

  @Test
  void thePackagerKnowsEveryBuiltIn() {
    String list = "packager/engines/" + engine().dialect() + ".txt";
    String known = Workspace.read(Workspace.SOURCE.resolve(list));
    String reserved = Workspace.read(Workspace.SOURCE.resolve("packager/engines/reserved.txt"));
    TreeSet<String> unknown = new TreeSet<>(session().execute("SHOW FUNCTIONS"));
    Check.isTrue(unknown.contains("concat"), "SHOW FUNCTIONS gave " + unknown);
    unknown.removeIf(name -> !name.matches("[a-z]\\w*"));
    unknown.removeIf(name -> (known + reserved).contains("\n" + name + "\n"));
    Check.equal(new TreeSet<>(), unknown, "the names that " + list + " lacks");
  }

  @Test
  void aBrickhouseCreateLineStillWorks() {
    Bundle bundle =
        new Bundle(Bundle.KILN, "compatible", "functions: [json]", "brickhouse_classes: true");
    run(bundle.addJar(), "CREATE TEMPORARY FUNCTION old AS 'brickhouse.udf.json.ToJsonUDF'");
    expect("SELECT old(array('a'))", "[\"a\"]");
  }
}
