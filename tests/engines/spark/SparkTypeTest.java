package kiln.engines;

final class SparkTypeTest extends FunctionTest {
  /** Spark 3 tells a Hive function that every decimal is (38,18). */
  @Test
  void aDecimalOfMoreThanTwentyWholeDigitsIsExactOrRefused() {
    String digits = "123456789012345678901";
    String decimal = "cast('" + digits + "' AS decimal(30,0)) * id";
    String read = "SELECT kiln_to_json(" + decimal + ") FROM sample";
    String moved = "SELECT array_index(array(" + decimal + "), 0) FROM sample";
    if (engine().dialect().equals("spark3")) {
      expectFailure(read, "to_json: " + digits, "decimal(38,18)");
      expectFailure(moved, "array_index: " + digits, "decimal(38,18)");
    } else {
      expect(read, digits);
      expect(moved, digits);
    }
  }
}
