package bench;

import com.fasterxml.jackson.databind.JsonNode;
import driver.Call;
import driver.JsonValues;
import driver.Rows;
import driver.Split;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspectorUtils;

/** Kiln's function or the peer's, run once over a workload's rows and ready to be timed. */
final class Side {
  private final Rows rows;
  private final int rowsFed;
  private final Call call;
  private final ObjectInspector copyInspector;
  private final List<Object> copies = new ArrayList<>();

  Side(Class<?> function, Rows rows, Split split) throws Exception {
    if (Call.isAggregate(function) != (split != null)) {
      throw new IllegalArgumentException("an aggregate's workload, and no other, needs a split");
    }
    this.rows = rows;
    rowsFed = split == null ? rows.size() : split.rows();
    call = Call.of(function, rows, split);
    ObjectInspector inspector = call.resultInspector();
    copyInspector = ObjectInspectorUtils.getStandardObjectInspector(inspector);
    call.run(result -> copies.add(ObjectInspectorUtils.copyToStandardObject(result, inspector)));
  }

  List<JsonNode> results() {
    return copies.stream().map(copy -> JsonValues.toJson(copy, copyInspector)).toList();
  }

  /** The first result, as plain Java objects. */
  Object plainResult() {
    return ObjectInspectorUtils.copyToStandardJavaObject(copies.get(0), copyInspector);
  }

  /** Calls the function on every row, and reads its results. */
  Stopwatch work() {
    Consumer<Object> reader = new Reader().of(call.resultInspector());
    Consumer<Object> results = result -> Reader.read(reader, result);
    return new Stopwatch(rowsFed, () -> call.run(results));
  }

  /** Only reads the same arguments and results. */
  Stopwatch floor() {
    Reader reader = new Reader();
    int[] columns = rows.columns();
    ObjectInspector[] inspectors = rows.inspectors();
    List<Consumer<Object>> arguments =
        Arrays.stream(columns).mapToObj(place -> reader.of(inspectors[place])).toList();
    Consumer<Object> results = reader.of(copyInspector);
    return new Stopwatch(
        rowsFed,
        () -> {
          for (int row = 0; row < rowsFed; row++) {
            Object[] values = rows.get(row < rows.size() ? row : row % rows.size());
            for (int i = 0; i < columns.length; i++) {
              Reader.read(arguments.get(i), values[columns[i]]);
            }
          }
          for (Object copy : copies) {
            Reader.read(results, copy);
          }
        });
  }
}
