package kiln.engines;

final class SecretTest extends FunctionTest {
  @Test
  void aPlanHidesTheKey() {
    set("hive.explain.user", false);
    String plan = output("EXPLAIN SELECT hex(hmac_sha256(name, 'open sesame')) FROM sample");
    Check.contains(plan, "hmac_sha256(name, <secret ");
    Check.isTrue(!plan.contains("sesame"), "the plan shows the key: " + plan);
  }

  @Test
  void branchesThatDifferOnlyInTheKeyAreNotMerged() {
    String branch = "(SELECT hex(hmac_sha256(item, '%s')) AS h FROM sales WHERE id < 4)";
    String join = "SELECT count(*) FROM " + branch + " a JOIN " + branch + " b ON a.h = b.h";
    set("hive.auto.convert.join", false);
    expect(String.format(join, "one", "one"), "5");
    expect(String.format(join, "one", "two"), "0");
  }
}
