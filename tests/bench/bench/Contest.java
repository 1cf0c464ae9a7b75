package bench;

import bench.Workload.Agreement;
import driver.Form;
import driver.Rows;
import driver.Split;
import java.util.List;

/** A function and its peer. A setting holds for the workloads that are added after it. */
public final class Contest {
  private final String family;
  private final String function;
  private final String peerClass;
  private final List<Workload> workloads;
  private Agreement agreement = Agreement.EQUAL;
  private List<Column> peerArguments;
  private int mostRows = 2_048;

  Contest(String family, String function, String peerClass, List<Workload> workloads) {
    this.family = family;
    this.function = function;
    this.peerClass = peerClass;
    this.workloads = workloads;
  }

  /** The result is an array in no promised order. */
  public Contest unordered() {
    agreement = Agreement.ANY_ORDER;
    return this;
  }

  /** The results rightly differ, as random ones and estimates do. The report says so. */
  public Contest incomparable() {
    agreement = Agreement.NONE;
    return this;
  }

  /** Limits a scalar's or a table function's distinct rows. */
  public Contest rows(int count) {
    mostRows = count;
    return this;
  }

  /** The peer takes other arguments: the same columns in the same order, and its own literals. */
  public Contest peerTakes(Column... arguments) {
    peerArguments = List.of(arguments);
    return this;
  }

  /** Adds a workload for a scalar or a table function. */
  public Contest on(String label, Column... arguments) {
    return on(label, null, arguments);
  }

  /** Adds a workload for an aggregate. */
  public Contest on(String label, Split split, Column... arguments) {
    List<Column> own = List.of(arguments);
    workloads.add(
        new Workload(
            family,
            function,
            label,
            own,
            peerClass,
            peerArguments == null ? own : peerArguments,
            agreement,
            split,
            mostRows));
    return this;
  }

  /**
   * What this aggregate gives for a group of so many rows, as input for another function. Each side
   * gets the results of its own implementation, such as sketches in its own format.
   */
  public Column results(String type, int rows, Column... arguments) {
    return new Column(type, dice -> aggregate(dice, rows, List.of(arguments)));
  }

  private Object aggregate(Dice dice, int rows, List<Column> arguments) {
    try {
      Class<?> implementation = dice.library.find(function, peerClass);
      Rows group = dice.rows(arguments, rows, Form.WRITABLE);
      return new Side(implementation, group, new Split(rows, 1, 1, false)).plainResult();
    } catch (Exception failure) {
      throw new IllegalStateException(failure);
    }
  }
}
