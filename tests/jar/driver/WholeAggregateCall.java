package driver;

import java.util.function.Consumer;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDAFEvaluator;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDAFEvaluator.Mode;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;

/** Gives the one result of an aggregate that runs in a single task. */
public final class WholeAggregateCall implements Call {
  private final Rows rows;
  private final Stage stage;
  private final boolean isWindow;

  /** A window asks for the result so far before every row, which must not disturb the last. */
  public WholeAggregateCall(Class<?> function, Rows rows, boolean isWindow) throws Exception {
    this.rows = rows;
    this.isWindow = isWindow;
    stage = Stage.start(Stage.plan(function, rows.inspectors()), Mode.COMPLETE, rows.inspectors());
  }

  @Override
  public ObjectInspector resultInspector() {
    return stage.output();
  }

  @Override
  public void run(Consumer<Object> results) throws Exception {
    GenericUDAFEvaluator evaluator = stage.evaluator();
    var buffer = evaluator.getNewAggregationBuffer();
    for (int row = 0; row < rows.size(); row++) {
      if (isWindow) {
        evaluator.evaluate(buffer);
      }
      evaluator.aggregate(buffer, rows.get(row));
    }
    results.accept(evaluator.evaluate(buffer));
  }
}
