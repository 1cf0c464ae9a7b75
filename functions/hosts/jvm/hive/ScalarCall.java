package kiln.bridge.hive;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import kiln.bridge.KilnException;
import kiln.bridge.Output;
import kiln.bridge.ReusedList;
import kiln.bridge.ReusedMap;
import org.apache.hadoop.hive.ql.exec.UDFArgumentException;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDF;
import org.apache.hadoop.hive.serde2.objectinspector.ConstantObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;

/** What a {@link ScalarFunction} does. It is public because another bridge's may hold it. */
public final class ScalarCall extends GenericUDF {
  private String function;
  private String bundle;
  private PlannedCall planned;
  private boolean[] secrets = {};
  private transient HiveSite bound;
  private transient boolean mayBeFolded;

  /** For Kryo, and for copies. */
  public ScalarCall() {}

  ScalarCall(String function, String bundle) {
    this.function = function;
    this.bundle = bundle;
  }

  @Override
  public ObjectInspector initialize(ObjectInspector[] arguments) throws UDFArgumentException {
    try {
      bound = bind(arguments);
    } catch (KilnException e) {
      throw new UDFArgumentException(e.getMessage());
    }
    secrets = bound.site.plan.secrets;
    mayBeFolded = Arrays.stream(arguments).allMatch(ConstantObjectInspector.class::isInstance);
    return bound.resultInspector;
  }

  private HiveSite bind(ObjectInspector[] arguments) throws KilnException {
    PlannedCall call = new PlannedCall(function, bundle, arguments);
    try {
      HiveSite site = call.bind(function, arguments);
      planned = call;
      return site;
    } catch (KilnException refusal) {
      if (planned == null || !planned.knowsMoreConstantsThan(call)) {
        throw refusal;
      }
      return planned.bind(function, arguments);
    }
  }

  @Override
  public void copyToNewInstance(Object copy) throws UDFArgumentException {
    super.copyToNewInstance(copy);
    ScalarCall twin = (ScalarCall) copy;
    twin.function = function;
    twin.bundle = bundle;
    twin.planned = planned;
    twin.secrets = secrets;
  }

  @Override
  public Object evaluate(DeferredObject[] arguments) throws HiveException {
    HiveSite bound = this.bound;
    try {
      Output row = bound.startRow();
      for (int i = 0; i < arguments.length; i++) {
        if (bound.crosses(i)) {
          bound.write(i, arguments[i].get(), row);
        }
      }
      Object result = bound.read(bound.site.evaluate());
      return mayBeFolded ? inJdkCollections(result) : result;
    } catch (KilnException e) {
      throw new HiveException(e.getMessage());
    }
  }

  /**
   * Hive keeps a folded result in a static cache of inspectors, where an object of Kiln's would pin
   * the session's class loader.
   */
  private static Object inJdkCollections(Object value) {
    if (value instanceof ReusedList) {
      List<Object> copy = new ArrayList<>((ReusedList) value);
      copy.replaceAll(ScalarCall::inJdkCollections);
      return copy;
    }
    if (value instanceof ReusedMap) {
      Map<Object, Object> copy = new LinkedHashMap<>((ReusedMap) value);
      copy.replaceAll((key, member) -> inJdkCollections(member));
      return copy;
    }
    return value;
  }

  @Override
  public String getDisplayString(String[] children) {
    String[] shown = children.clone();
    for (int i = 0; i < Math.min(shown.length, secrets.length); i++) {
      if (secrets[i]) {
        shown[i] = Secrets.mask(shown[i]);
      }
    }
    return function + "(" + String.join(", ", shown) + ")";
  }
}
