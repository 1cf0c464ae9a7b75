package kiln.engines;

final class BundleTest extends FunctionTest {
  @Test
  void kilnArrivesOnlyByAddJar() {
    String className = "kiln/standard/ToUpper.class";
    expectValues("to_upper(day)", "20240228");
    Check.equal(null, ClassLoader.getSystemResource(className), className + " on the class path");
  }

  @Test
  void twoBundlesKeepTheirOwnNativeCode() {
    expectValues("to_upper(words[0])", "TO", "variant_to_upper(words[0])", "from the variant");
  }
}
