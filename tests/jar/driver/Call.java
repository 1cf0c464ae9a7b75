package driver;

import java.util.function.Consumer;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDTF;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;

/** One use of a function in a query: initialised once, then fed its rows. */
public interface Call {
  ObjectInspector resultInspector();

  /** Feeds every row. A result lasts only until {@code results} returns. */
  void run(Consumer<Object> results) throws Exception;

  /** Ends the task. A table function may still give results to the last run's consumer. */
  default void close() throws Exception {}

  /** Only an aggregate uses {@code split}. */
  static Call of(Class<?> function, Rows rows, Split split) throws Exception {
    if (isAggregate(function)) {
      return new StagedAggregateCall(function, rows, split);
    }
    return isTable(function) ? new TableCall(function, rows) : new ScalarCall(function, rows);
  }

  static boolean isTable(Class<?> function) {
    return GenericUDTF.class.isAssignableFrom(function);
  }

  @SuppressWarnings("deprecation")
  static boolean isAggregate(Class<?> function) {
    return org.apache.hadoop.hive.ql.udf.generic.GenericUDAFResolver.class.isAssignableFrom(
            function)
        || org.apache.hadoop.hive.ql.exec.UDAF.class.isAssignableFrom(function);
  }
}
