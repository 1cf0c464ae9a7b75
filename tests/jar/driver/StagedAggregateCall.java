package driver;

import java.util.List;
import java.util.function.Consumer;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDAFEvaluator;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDAFEvaluator.Mode;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;

/** Gives one result a group, by way of map tasks, serialised partial results and a reducer. */
@SuppressWarnings("deprecation") // Hive's own interface needs AggregationBuffer.
final class StagedAggregateCall implements Call {
  private static final int[] ONLY_COLUMN = {0};

  private final Rows rows;
  private final Split split;
  private final Stage mapper;
  private final Stage combiner;
  private final Stage reducer;
  private final SerializedRows mapped;
  private final SerializedRows combined;
  private final Object[] partial = new Object[1];

  StagedAggregateCall(Class<?> function, Rows rows, Split split) throws Exception {
    this.rows = rows;
    this.split = split;
    GenericUDAFEvaluator planned = Stage.plan(function, rows.inspectors());
    mapper = Stage.start(planned, Mode.PARTIAL1, rows.inspectors());
    mapped = SerializedRows.binary(List.of(mapper.output()));
    if (split.combines()) {
      combiner = Stage.start(planned, Mode.PARTIAL2, mapped.inspector(0));
      combined = SerializedRows.binary(List.of(combiner.output()));
    } else {
      combiner = null;
      combined = mapped;
    }
    reducer = Stage.start(planned, Mode.FINAL, combined.inspector(0));
  }

  @Override
  public ObjectInspector resultInspector() {
    return reducer.output();
  }

  @Override
  public void run(Consumer<Object> results) throws Exception {
    map();
    if (split.combines()) {
      combine();
    }
    reduce(results);
  }

  private void map() throws Exception {
    mapped.clear();
    var buffers = new GenericUDAFEvaluator.AggregationBuffer[split.groups()];
    for (int task = 0; task < split.tasks(); task++) {
      mapTask(task, buffers);
    }
  }

  private void mapTask(int task, GenericUDAFEvaluator.AggregationBuffer[] buffers)
      throws Exception {
    GenericUDAFEvaluator evaluator = mapper.evaluator();
    for (int group = 0; group < buffers.length; group++) {
      buffers[group] = evaluator.getNewAggregationBuffer();
    }
    int end = split.firstRowOf(task + 1);
    for (int row = split.firstRowOf(task); row < end; row++) {
      evaluator.aggregate(buffers[row % buffers.length], rows.get(row % rows.size()));
    }
    for (var buffer : buffers) {
      partial[0] = evaluator.evaluate(buffer);
      mapped.add(partial);
    }
  }

  private void combine() throws Exception {
    combined.clear();
    GenericUDAFEvaluator evaluator = combiner.evaluator();
    for (int index = 0; index < split.tasks() * split.groups(); index++) {
      var buffer = evaluator.getNewAggregationBuffer();
      mapped.read(index, partial, ONLY_COLUMN);
      evaluator.aggregate(buffer, partial);
      partial[0] = evaluator.evaluate(buffer);
      combined.add(partial);
    }
  }

  /** Hive's reducer has one buffer, which it resets for each group. */
  private void reduce(Consumer<Object> results) throws Exception {
    GenericUDAFEvaluator evaluator = reducer.evaluator();
    var buffer = evaluator.getNewAggregationBuffer();
    for (int group = 0; group < split.groups(); group++) {
      evaluator.reset(buffer);
      for (int task = 0; task < split.tasks(); task++) {
        combined.read(task * split.groups() + group, partial, ONLY_COLUMN);
        evaluator.aggregate(buffer, partial);
      }
      results.accept(evaluator.evaluate(buffer));
    }
  }
}
