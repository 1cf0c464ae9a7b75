package kiln.bridge.hive;

import org.apache.hadoop.hive.ql.exec.UDFArgumentException;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDF;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;

/**
 * The base of the class that `kiln pack` writes for each scalar. That class keeps its name from
 * version to version, and Hive's pooled Kryo instances remember classes by name, so a plan may come
 * back with another version's. It therefore only holds the call, whose class is named after the
 * bundle's code.
 */
public abstract class ScalarFunction extends GenericUDF {
  /** Of Hive's type, so that Kryo writes which class it is. Add no other field. */
  private GenericUDF call;

  protected ScalarFunction(String function, String bundle) {
    call = new ScalarCall(function, bundle);
  }

  @Override
  public final ObjectInspector initialize(ObjectInspector[] arguments) throws UDFArgumentException {
    return call.initialize(arguments);
  }

  @Override
  public final void copyToNewInstance(Object copy) throws UDFArgumentException {
    super.copyToNewInstance(copy);
    try {
      GenericUDF twin = call.getClass().getConstructor().newInstance();
      call.copyToNewInstance(twin);
      ((ScalarFunction) copy).call = twin;
    } catch (ReflectiveOperationException e) {
      throw new UDFArgumentException(e);
    }
  }

  @Override
  public final Object evaluate(DeferredObject[] arguments) throws HiveException {
    return call.evaluate(arguments);
  }

  @Override
  public final String getDisplayString(String[] children) {
    return call.getDisplayString(children);
  }
}
