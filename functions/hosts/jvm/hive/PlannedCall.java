package kiln.bridge.hive;

import java.io.Serializable;
import java.util.Arrays;
import java.util.stream.Collectors;
import kiln.bridge.CallSite;
import kiln.bridge.KilnException;
import org.apache.hadoop.hive.serde2.objectinspector.ConstantObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;

/**
 * A scalar's arguments as the compiler saw them, which travel in the plan. A vectorised task shows
 * a computed constant, such as 1 + 1, as if it were a column.
 */
final class PlannedCall implements Serializable {
  private static final long serialVersionUID = 1;

  private byte[] request;
  private HiveTypes types;
  private String typeNames;
  private long constants;

  /** For Kryo. */
  PlannedCall() {}

  PlannedCall(String function, String bundle, ObjectInspector[] arguments) throws KilnException {
    types = new HiveTypes();
    request = types.request(function, bundle, arguments);
    typeNames =
        Arrays.stream(arguments).map(ObjectInspector::getTypeName).collect(Collectors.joining(","));
    constants = Arrays.stream(arguments).filter(ConstantObjectInspector.class::isInstance).count();
  }

  HiveSite bind(String function, ObjectInspector[] arguments) throws KilnException {
    return new HiveSite(new CallSite(function, request), types, arguments);
  }

  boolean knowsMoreConstantsThan(PlannedCall other) {
    return typeNames.equals(other.typeNames) && constants > other.constants;
  }
}
