package kiln.bridge.hive;

import org.apache.hadoop.hive.ql.exec.UDFArgumentException;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.ql.udf.generic.Collector;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDTF;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.StructObjectInspector;

/**
 * The base of the class that `kiln pack` writes for each table function. It only holds the call,
 * for the reason that {@link ScalarFunction} gives.
 */
public abstract class TableFunction extends GenericUDTF implements Collector {
  private final GenericUDTF call;

  protected TableFunction(String function, String bundle) {
    call = new TableCall(function, bundle);
  }

  /** The overload that takes a struct leads here, and older Sparks call this one directly. */
  @Override
  @SuppressWarnings("deprecation")
  public final StructObjectInspector initialize(ObjectInspector[] arguments)
      throws UDFArgumentException {
    call.setCollector(this);
    return call.initialize(arguments);
  }

  @Override
  public final void process(Object[] arguments) throws HiveException {
    call.process(arguments);
  }

  /** Not a lambda, because it is written into the plan with the call. */
  @Override
  public final void collect(Object row) throws HiveException {
    forward(row);
  }

  @Override
  public final void close() {}

  @Override
  public final String toString() {
    return call.toString();
  }
}
