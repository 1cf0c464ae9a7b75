package kiln.bridge.hive;

import java.util.Arrays;
import kiln.bridge.KilnException;
import org.apache.hadoop.hive.ql.exec.UDFArgumentException;
import org.apache.hadoop.hive.ql.parse.SemanticException;
import org.apache.hadoop.hive.ql.udf.generic.AbstractGenericUDAFResolver;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDAFEvaluator;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDAFParameterInfo;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfoUtils;

/** What an {@link AggregateFunction} does. */
final class AggregateCall extends AbstractGenericUDAFResolver {
  private String function;
  private String bundle;

  /** For Kryo. */
  AggregateCall() {}

  AggregateCall(String function, String bundle) {
    this.function = function;
    this.bundle = bundle;
  }

  @Override
  public GenericUDAFEvaluator getEvaluator(GenericUDAFParameterInfo call) throws SemanticException {
    return evaluatorFor(call.getParameterObjectInspectors());
  }

  @Override
  public GenericUDAFEvaluator getEvaluator(TypeInfo[] types) throws SemanticException {
    return evaluatorFor(
        Arrays.stream(types)
            .map(TypeInfoUtils::getStandardWritableObjectInspectorFromTypeInfo)
            .toArray(ObjectInspector[]::new));
  }

  private Evaluator evaluatorFor(ObjectInspector[] arguments) throws SemanticException {
    try {
      HiveTypes types = new HiveTypes();
      return new Evaluator(function, types.request(function, bundle, arguments), types);
    } catch (KilnException e) {
      throw new UDFArgumentException(e.getMessage());
    }
  }
}
