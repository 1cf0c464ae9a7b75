package kiln.bridge.hive;

import kiln.bridge.KilnException;
import kiln.bridge.Output;
import org.apache.hadoop.hive.ql.exec.UDFArgumentException;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDF;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;

/** The base of the class that `kiln pack` writes for each scalar. */
public abstract class ScalarFunction extends GenericUDF {
  private final String function;
  private final String bundle;
  private transient HiveSite bound;

  protected ScalarFunction(String function, String bundle) {
    this.function = function;
    this.bundle = bundle;
  }

  @Override
  public final ObjectInspector initialize(ObjectInspector[] arguments) throws UDFArgumentException {
    bound = HiveSite.bind(function, bundle, arguments);
    return bound.resultInspector;
  }

  @Override
  public final Object evaluate(DeferredObject[] arguments) throws HiveException {
    HiveSite bound = this.bound;
    try {
      Output row = bound.startRow();
      for (int i = 0; i < arguments.length; i++) {
        if (bound.crosses(i)) {
          bound.write(i, arguments[i].get(), row);
        }
      }
      return bound.read(bound.site.evaluate());
    } catch (KilnException e) {
      throw new HiveException(e.getMessage());
    }
  }

  @Override
  public final String getDisplayString(String[] children) {
    return function + "(" + String.join(", ", children) + ")";
  }
}
