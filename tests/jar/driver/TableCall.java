package driver;

import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDTF;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspectorFactory;

/** Gives a struct for each row that a table function emits. */
final class TableCall implements Call {
  private final Rows rows;
  private final GenericUDTF udtf;
  private final ObjectInspector resultInspector;
  private Consumer<Object> results;

  TableCall(Class<?> function, Rows rows) throws Exception {
    this.rows = rows;
    List<ObjectInspector> inspectors = List.of(rows.inspectors());
    List<String> names = IntStream.range(0, inspectors.size()).mapToObj(i -> "c" + i).toList();
    udtf = (GenericUDTF) function.getConstructor().newInstance();
    resultInspector =
        udtf.initialize(ObjectInspectorFactory.getStandardStructObjectInspector(names, inspectors));
    udtf.setCollector(row -> results.accept(row));
  }

  @Override
  public ObjectInspector resultInspector() {
    return resultInspector;
  }

  @Override
  public void run(Consumer<Object> results) throws Exception {
    this.results = results;
    for (int row = 0; row < rows.size(); row++) {
      udtf.process(rows.get(row));
    }
  }

  @Override
  public void close() throws HiveException {
    udtf.close();
  }
}
