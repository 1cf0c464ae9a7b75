package driver;

import java.io.IOException;
import java.util.function.Consumer;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDF;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDF.DeferredObject;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDFBridge;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;

/** Gives one result a row. */
final class ScalarCall implements Call {
  private final Rows rows;
  private final GenericUDF udf;
  private final ObjectInspector resultInspector;
  private final DeferredObject[] arguments;
  private Object[] current;

  ScalarCall(Class<?> function, Rows rows) throws Exception {
    this.rows = rows;
    udf =
        GenericUDF.class.isAssignableFrom(function)
            ? (GenericUDF) function.getConstructor().newInstance()
            : new GenericUDFBridge(function.getSimpleName(), false, function.getName());
    resultInspector = udf.initialize(rows.inspectors());
    arguments = new DeferredObject[rows.inspectors().length];
    for (int place = 0; place < arguments.length; place++) {
      arguments[place] = new Argument(place);
    }
  }

  @Override
  public ObjectInspector resultInspector() {
    return resultInspector;
  }

  @Override
  public void run(Consumer<Object> results) throws Exception {
    for (int row = 0; row < rows.size(); row++) {
      current = rows.get(row);
      results.accept(udf.evaluate(arguments));
    }
  }

  @Override
  public void close() throws IOException {
    udf.close();
  }

  private final class Argument implements DeferredObject {
    private final int place;

    Argument(int place) {
      this.place = place;
    }

    @Override
    public void prepare(int version) {}

    @Override
    public Object get() {
      return current[place];
    }
  }
}
