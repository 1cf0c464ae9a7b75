package kiln.engines;

final class TableFunctionTest extends FunctionTest {
  @Test
  void inTheSelectList() {
    expect("SELECT numeric_range(5, id, -2) FROM sample", "5", "3");
  }

  @Test
  void inALateralViewWithItsOwnColumnName() {
    expect(
        "SELECT numbers.n, array_index(words, n) FROM sample LATERAL VIEW"
            + " numeric_range(size(words)) numbers",
        "0 | to",
        "1 | be",
        "2 | or");
  }

  @Test
  void inAnOuterLateralView() {
    expect(
        "SELECT id, n FROM sales LATERAL VIEW OUTER numeric_range(6, amount) numbers AS n"
            + " WHERE id IN (2, 5, 6)",
        "2 | NULL",
        "5 | 6",
        "6 | NULL");
  }

  /** Hive runs the rest of the query inside each batch, so Kiln is entered while it emits. */
  @Test
  void insideAnotherOverManyBatches() {
    expect(
        "SELECT count(*), sum(a), sum(b), max(to_upper(concat('x', b))) FROM sample"
            + " LATERAL VIEW numeric_range(30000) one AS a"
            + " LATERAL VIEW numeric_range(a, a + 2) two AS b",
        "60000 | 899970000 | 900000000 | X9999");
  }
}
