package kiln.bridge.hive;

import kiln.bridge.CallSite;
import kiln.bridge.Input;
import kiln.bridge.KilnException;
import org.apache.hadoop.hive.ql.exec.UDFArgumentException;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDTF;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.StructObjectInspector;

/** What a {@link TableFunction} does. */
final class TableCall extends GenericUDTF {
  private String function;
  private String bundle;
  private transient HiveSite bound;
  private transient CallSite.BatchReceiver<HiveException> forwarder;

  /** For Kryo. */
  TableCall() {}

  TableCall(String function, String bundle) {
    this.function = function;
    this.bundle = bundle;
  }

  @Override
  @SuppressWarnings("deprecation")
  public StructObjectInspector initialize(ObjectInspector[] arguments) throws UDFArgumentException {
    bound = HiveSite.bind(function, bundle, arguments);
    forwarder = this::forwardAll;
    return (StructObjectInspector) bound.resultInspector;
  }

  @Override
  public void process(Object[] arguments) throws HiveException {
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
    try {
      while (rows.remaining() > 0) {
        forward(bound.read(rows));
      }
    } catch (KilnException e) {
      throw new HiveException(e.getMessage());
    }
  }

  @Override
  public void close() {}

  @Override
  public String toString() {
    return function;
  }
}
