package kiln.engines;

import java.io.IOException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.pig.impl.PigContext;

/** The aliases that a bundle defines, and the classes behind them. */
final class PigNamesTest extends PigTest {
  private static boolean isKnown(String name) {
    try {
      return PigContext.resolveClassName(name) != null;
    } catch (IOException unknown) {
      return false;
    }
  }

  @Test
  void everyAliasIsFreeAndHasAClassThatNeedsNoHive() {
    Check.isTrue(!isKnown("org.apache.hadoop.hive.ql.udf.generic.GenericUDF"), "Hive is here");
    Bundle bundle = new Bundle(Bundle.KILN, "whole", "functions: [all, external]");
    register(bundle);
    Matcher define = Pattern.compile("DEFINE (\\w+) ([\\w.]+)").matcher(bundle.snippet("pig"));
    int count = 0;
    for (; define.find(); count++) {
      Check.isTrue(!isKnown(define.group(1)), define.group(1) + " hides a built-in");
      PigContext.instantiateFuncFromSpec(define.group(2));
    }
    Check.isTrue(count > 200, "only " + count + " aliases");
  }

  @Test
  void aBuiltInOrKeywordKeepsItsName() {
    register(
        new Bundle(
            Bundle.KILN,
            "clashing",
            "functions: [to_upper, md5]",
            "rename: {to_upper: lcfirst, md5: generate}"));
    run("t = LOAD '" + fileOf("Abc") + "' AS (s:chararray)");
    expectRows(
        "FOREACH t GENERATE LCFIRST(s), KILN_LCFIRST(s), SIZE(kiln_generate(s))", "(abc,ABC,32)");
  }

  @Test
  void theSnippetCanBeImported() {
    run("IMPORT '" + fileOf(Bundle.standard().snippet("pig")) + "'");
    run("t = LOAD '" + fileOf("a") + "'");
    expectRows("FOREACH t GENERATE to_upper($0)", "(A)");
  }

  @Test
  void theBundlesScriptIsTheSnippetsAndRunsTwice() {
    String script = Workspace.read(Bundle.standard().folder.resolve("scripts/define.pig"));
    Check.contains(Bundle.standard().snippet("pig"), script);
    load("s:chararray", "a");
    register(Bundle.standard());
    expectRows("FOREACH t GENERATE to_upper(s), TO_UPPER(s)", "(A,A)");
  }
}
