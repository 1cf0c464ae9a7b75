package kiln.engines;

final class SparkTypeTest extends FunctionTest {
  /** Spark tells a Hive function that every decimal is (38,18). */
  @Test
  void aDecimalOfMoreThanTwentyWholeDigitsIsRefused() {
    String digits = "123456789012345678901";
    expectFailure(
        "SELECT kiln_to_json(cast('" + digits + "' AS decimal(30,0)) * id) FROM sample",
        "to_json: " + digits,
        "decimal(38,18)");
    expectFailure(
        "SELECT array_index(array(cast('" + digits + "' AS decimal(30,0)) * id), 0) FROM sample",
        "array_index: " + digits,
        "decimal(38,18)");
  }
}
