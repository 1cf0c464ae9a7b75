package kiln.engines;

/** The ways in which a new Hive session gets its functions. */
final class RegistrationTest extends EngineTest {
  /** With no table, Hive evaluates the first on its own thread. The second needs tasks. */
  private void expectFunctionsWork() {
    expect("SELECT to_upper(word) FROM (SELECT explode(array('a', 'é')) AS word) words", "A", "É");
    expect(
        "SELECT sort_array(collect(to_upper(n))) FROM (SELECT numeric_range(2)) numbers",
        "[\"0\",\"1\"]");
  }

  @Test
  void byThePastedSnippetEvenTwice() {
    String snippet = Bundle.standard().snippet("qubole");
    session().executeScript(snippet);
    session().executeScript(snippet);
    expectFunctionsWork();
  }

  @Test
  void byAddJarAndSource() {
    String source = "source " + Bundle.standard().folder.resolve("create-functions.hql");
    expectFailure(source);
    run(Bundle.standard().addJar(), source);
    expectFunctionsWork();
  }

  @Test
  void theSnippetLeavesABuiltInAlone() {
    String describe = "DESCRIBE FUNCTION EXTENDED array_union";
    String builtIn = output(describe);
    Check.contains(builtIn, "BUILTIN");
    session().executeScript(Bundle.standard().snippet("qubole"));
    Check.equal(builtIn, output(describe), describe);
    expect("SELECT kiln_array_union(array(2), array(1))", "[1,2]");
  }

  @Test
  void twoBundlesWithTheStandardOneFirst() {
    expectOwnNativeCode(Bundle.standard(), Bundle.variant());
  }

  @Test
  void twoBundlesWithTheVariantFirst() {
    expectOwnNativeCode(Bundle.variant(), Bundle.standard());
  }

  /** Both jars are added before either is used, so the first could shadow all of the second. */
  private void expectOwnNativeCode(Bundle first, Bundle second) {
    run(first.addJar(), second.addJar());
    first.register(session(), engine().dialect());
    second.register(session(), engine().dialect());
    expect("SELECT to_upper('a'), variant_to_upper('a')", "A | from the variant");
    expect(
        "SELECT collect(to_upper(word)), collect(variant_to_upper(word))"
            + " FROM (SELECT explode(array('a')) AS word) words",
        "[\"A\"] | [\"from the variant\"]");
  }
}
