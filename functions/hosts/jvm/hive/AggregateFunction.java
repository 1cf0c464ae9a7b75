package kiln.bridge.hive;

import org.apache.hadoop.hive.ql.parse.SemanticException;
import org.apache.hadoop.hive.ql.udf.generic.AbstractGenericUDAFResolver;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDAFEvaluator;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDAFParameterInfo;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfo;

/**
 * The base of the class that `kiln pack` writes for each aggregate. Spark knows an aggregate by
 * this superclass, not by its interface. Like {@link ScalarFunction}, it only holds the call: Spark
 * sends it to executors, which may find the class in another version's jar.
 */
public abstract class AggregateFunction extends AbstractGenericUDAFResolver {
  private final AbstractGenericUDAFResolver call;

  protected AggregateFunction(String function, String bundle) {
    call = new AggregateCall(function, bundle);
  }

  @Override
  public final GenericUDAFEvaluator getEvaluator(GenericUDAFParameterInfo parameters)
      throws SemanticException {
    return call.getEvaluator(parameters);
  }

  @Override
  public final GenericUDAFEvaluator getEvaluator(TypeInfo[] types) throws SemanticException {
    return call.getEvaluator(types);
  }
}
