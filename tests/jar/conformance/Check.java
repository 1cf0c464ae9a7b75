package conformance;

import com.fasterxml.jackson.databind.JsonNode;
import driver.Call;
import driver.Form;
import driver.JsonValues;
import driver.Results;
import driver.Rows;
import driver.Split;
import driver.WholeAggregateCall;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.serde2.SerDeException;
import org.apache.hadoop.hive.serde2.objectinspector.ConstantObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ListObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.MapObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.StructObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.VoidObjectInspector;

/** Runs one case in every form of argument and, for an aggregate, under every plan. */
record Check(Case spec, Class<?> function) {
  Optional<String> fault() throws Exception {
    List<JsonNode> arguments = asJson(rows(Form.JAVA));
    for (Form form : Form.values()) {
      Rows rows = rows(form);
      // A text table cannot hold every value: [''] comes back as [], for one.
      if (form == Form.TEXT && !survive(arguments, rows)) {
        continue;
      }
      for (Map.Entry<String, Callable<Call>> plan : plans(rows).entrySet()) {
        Optional<String> fault = faultIn(plan.getValue());
        if (fault.isPresent()) {
          return Optional.of(form + " arguments" + plan.getKey() + ": " + fault.get());
        }
      }
    }
    return Optional.empty();
  }

  private Rows rows(Form form) throws Exception {
    return new Rows(spec.parameters(), spec.plainRows(), form);
  }

  private Map<String, Callable<Call>> plans(Rows rows) {
    if (!Call.isAggregate(function)) {
      return Map.of("", () -> Call.of(function, rows, null));
    }
    int count = rows.size();
    Map<String, Callable<Call>> plans = new LinkedHashMap<>();
    plans.put(", one task", () -> new WholeAggregateCall(function, rows, false));
    plans.put(", a window", () -> new WholeAggregateCall(function, rows, true));
    plans.put(", three combiners", () -> Call.of(function, rows, new Split(count, 3, 1, true)));
    plans.put(
        ", a task a row and an idle one",
        () -> Call.of(function, rows, new Split(count, count + 1, 1, false)));
    return plans;
  }

  private Optional<String> faultIn(Callable<Call> plan) {
    List<JsonNode> results = new ArrayList<>();
    ObjectInspector inspector;
    try {
      Call call = plan.call();
      inspector = call.resultInspector();
      call.run(result -> results.add(JsonValues.toJson(result, call.resultInspector())));
      call.close();
    } catch (Exception | LinkageError | StackOverflowError | AssertionError failure) {
      if (spec.mustFail() && isDeliberate(failure)) {
        return Optional.empty();
      }
      Throwable cause = Results.rootCause(failure);
      StackTraceElement[] trace = cause.getStackTrace();
      return Optional.of(Results.quote(cause) + (trace.length == 0 ? "" : " at " + trace[0]));
    }

    if (spec.mustFail()) {
      return Optional.of("no error, but " + Results.quote(results));
    }
    if (!spec.allowsType(inspector.getTypeName())) {
      return Optional.of("the type is " + inspector.getTypeName());
    }
    if (hasConstant(inspector)) {
      return Optional.of("the result's inspector is constant, so Hive would repeat one value");
    }
    return Results.difference(
        spec.expected(Call.isAggregate(function)), results, spec.isUnordered());
  }

  /** The engine's own exception, and not one that merely wraps an accident. */
  private static boolean isDeliberate(Throwable failure) {
    Throwable cause = Results.rootCause(failure);
    return failure instanceof HiveException
        && !(cause instanceof Error
            || cause instanceof NullPointerException
            || cause instanceof ClassCastException
            || cause instanceof IndexOutOfBoundsException
            || cause instanceof NegativeArraySizeException);
  }

  private static boolean hasConstant(ObjectInspector inspector) {
    if (inspector instanceof ConstantObjectInspector) {
      return !(inspector instanceof VoidObjectInspector);
    }
    if (inspector instanceof ListObjectInspector list) {
      return hasConstant(list.getListElementObjectInspector());
    }
    if (inspector instanceof MapObjectInspector map) {
      return hasConstant(map.getMapKeyObjectInspector())
          || hasConstant(map.getMapValueObjectInspector());
    }
    return inspector instanceof StructObjectInspector struct
        && struct.getAllStructFieldRefs().stream()
            .anyMatch(field -> hasConstant(field.getFieldObjectInspector()));
  }

  /** By their text, which unlike equals() shows the order of a map's entries. */
  private static boolean survive(List<JsonNode> arguments, Rows rows) throws SerDeException {
    return asJson(rows).toString().equals(arguments.toString());
  }

  private static List<JsonNode> asJson(Rows rows) throws SerDeException {
    List<JsonNode> values = new ArrayList<>();
    ObjectInspector[] inspectors = rows.inspectors();
    for (int row = 0; row < rows.size(); row++) {
      Object[] arguments = rows.get(row);
      for (int place : rows.columns()) {
        values.add(JsonValues.toJson(arguments[place], inspectors[place]));
      }
    }
    return values;
  }
}
