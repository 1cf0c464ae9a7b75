package bench;

import driver.Form;
import driver.Rows;
import driver.Split;
import java.util.List;

/** One line of the benchmark. Only an aggregate has a {@code split}. */
record Workload(
    String family,
    String function,
    String label,
    List<Column> arguments,
    String peerClass,
    List<Column> peerArguments,
    Agreement agreement,
    Split split,
    int mostRows) {

  /** How far the results of the two sides must agree. */
  enum Agreement {
    EQUAL,
    ANY_ORDER,
    NONE
  }

  private static final int FEWEST_ROWS = 128;
  private static final int MOST_AGGREGATE_ROWS = 40_000;
  private static final int ENOUGH_TEXT = 500_000;

  String name() {
    return function + "/" + label;
  }

  /** Many when they are small, fewer when they are large. */
  int rowCount(Library kiln) {
    if (split != null) {
      return Math.min(split.rows(), MOST_AGGREGATE_ROWS);
    }
    List<Column> varying = arguments.stream().filter(column -> !column.isConstant()).toList();
    int textPerRow = Columns.draw(varying, new Dice(0, kiln)).toString().length();
    return Math.min(mostRows, Math.max(FEWEST_ROWS, ENOUGH_TEXT / textPerRow));
  }

  /** Each side has its own copy of the same rows, so that neither can alter the other's. */
  Side start(Library library, int rowCount, Form form) throws Exception {
    List<Column> columns = library == Library.PEERS ? peerArguments : arguments;
    Class<?> implementation = library.find(function, peerClass);
    Rows rows = new Dice(name().hashCode(), library).rows(columns, rowCount, form);
    return new Side(implementation, rows, split);
  }
}
