package kiln.bridge.hive;

import kiln.bridge.CallSite;
import kiln.bridge.Input;
import kiln.bridge.KilnException;
import org.apache.hadoop.hive.ql.exec.UDFArgumentException;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDTF;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.StructObjectInspector;

/** The base of the class that `kiln pack` writes for each table function. */
public abstract class TableFunction extends GenericUDTF {
  private final String function;
  private final String bundle;
  private transient HiveSite bound;
  private transient CallSite.BatchReceiver<HiveException> forwarder;

  protected TableFunction(String function, String bundle) {
    this.function = function;
    this.bundle = bundle;
  }

  /** The overload that takes a struct leads here, and older Sparks call this one directly. */
  @Override
  @SuppressWarnings("deprecation")
  public final StructObjectInspector initialize(ObjectInspector[] arguments)
      throws UDFArgumentException {
    bound = HiveSite.bind(function, bundle, arguments);
    forwarder = this::forwardAll;
    return (StructObjectInspector) bound.resultInspector;
  }

  @Override
  public final void process(Object[] arguments) throws HiveException {
    try {
      bound.writeAll(arguments, bound.startRow());
      bound.site.expand(forwarder);
    } catch (KilnException e) {
      throw new HiveException(e.getMessage());
    }
  }

  private void forwardAll(Input rows) throws HiveException {
    // One row can expand to billions, and a cancelled task must not have to wait for them.
    if (Thread.currentThread().isInterrupted()) {
      throw new HiveException(function + ": interrupted");
    }
    while (rows.remaining() > 0) {
      forward(bound.read(rows));
    }
  }

  @Override
  public final void close() {}

  @Override
  public final String toString() {
    return function;
  }
}
