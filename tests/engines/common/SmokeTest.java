package kiln.engines;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;

/** The bundle's smoke-test.hql, which is also how every function gets to run in every engine. */
final class SmokeTest extends EngineTest {
  private static Bundle small;

  /** Scalars, aggregates and a table function. */
  private static Bundle small() {
    if (small == null) {
      small =
          new Bundle(
              Bundle.KILN,
              "smoke",
              "functions: [to_upper, to_camel_case, collect, collect_distinct, numeric_range]",
              "prefix: acme_",
              "rename: {to_upper: shout}");
    }
    return small;
  }

  private static String script(Bundle bundle) {
    return Workspace.read(bundle.folder.resolve("smoke-test.hql"));
  }

  private List<String> failuresOf(Bundle bundle) {
    List<String> failures = new ArrayList<>();
    List<String> queries = Script.statements(script(bundle));
    Check.isTrue(!queries.isEmpty(), "the smoke test has no query");
    for (String query : queries) {
      try {
        Check.equal(Collections.singletonList("ok"), session().execute(query), query);
      } catch (SqlFailure failure) {
        failure.printStackTrace();
        failures.add(failure.getMessage());
      }
    }
    return failures;
  }

  @Test(timeout = 400)
  void everyFunctionGivesTheAnswersOfItsExamples() {
    Bundle.standard().register(session(), engine().dialect());
    Check.equal(Collections.emptyList(), failuresOf(Bundle.standard()), "the failures");
  }

  @Test
  void itFollowsAPrefixAndRenamesAndNamesEachWrongFunction() {
    small().register(session(), engine().dialect());
    Check.equal(Collections.emptyList(), failuresOf(small()), "the failures");

    replace("shout", "kiln.smoke.ToCamelCase");
    replace("acme_collect_distinct", "kiln.smoke.Collect");
    replace("acme_numeric_range", "kiln.engines.ThreeZeros");
    String failures = failuresOf(small()).toString();
    Check.contains(
        failures,
        "*** shout gave a wrong answer",
        "*** acme_collect_distinct gave a wrong answer",
        "*** acme_numeric_range gave a wrong answer");
    Check.isTrue(!failures.contains("acme_to_camel_case"), "a right function is blamed");
  }

  @Test
  void anExampleDoesWithoutTheFunctionsThatTheBundleLacks() {
    // The example of one is inside bloom_contains, and that of the other is around hyperloglog.
    Bundle partial = new Bundle(Bundle.KILN, "partial", "functions: [bloom, hll_est_cardinality]");
    Check.contains(script(partial), " bloom(array(", " hll_est_cardinality(array(");
    partial.register(session(), engine().dialect());
    Check.equal(Collections.emptyList(), failuresOf(partial), "the failures");
  }

  @Test
  void theCallsAreNotFoldedAway() {
    small().register(session(), engine().dialect());
    String scalars =
        Script.statements(script(small())).stream()
            .filter(query -> query.contains("acme_to_camel_case("))
            .findFirst()
            .orElseThrow(AssertionError::new);
    run("SET hive.explain.user=false");
    String plan = output("EXPLAIN " + scalars).replaceAll("\\*\\*\\* \\w+|_", "");
    Check.contains(plan.toLowerCase(Locale.ROOT), "tocamelcase(", "toupper(", "kilnversion(");
  }

  private void replace(String name, String className) {
    run("DROP TEMPORARY FUNCTION " + name);
    run("CREATE TEMPORARY FUNCTION " + name + " AS '" + className + "'");
  }
}
