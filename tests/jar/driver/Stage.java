package driver;

import java.io.ByteArrayOutputStream;
import java.io.Serializable;
import java.util.Arrays;
import org.apache.hadoop.hive.ql.exec.SerializationUtilities;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDAFBridge;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDAFEvaluator;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDAFEvaluator.Mode;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDAFResolver2;
import org.apache.hadoop.hive.ql.udf.generic.SimpleGenericUDAFParameterInfo;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfoUtils;
import org.apache.hadoop.util.ReflectionUtils;
import org.apache.hive.com.esotericsoftware.kryo.Kryo;
import org.apache.hive.com.esotericsoftware.kryo.io.Input;
import org.apache.hive.com.esotericsoftware.kryo.io.Output;

/** An aggregate's evaluator as a task has it, and the inspector of what it gives. */
record Stage(GenericUDAFEvaluator evaluator, ObjectInspector output) {
  /** What Hive's compiler gets from the function's class. */
  @SuppressWarnings("deprecation")
  static GenericUDAFEvaluator plan(Class<?> function, ObjectInspector[] arguments)
      throws Exception {
    Object resolver = function.getConstructor().newInstance();
    if (resolver instanceof org.apache.hadoop.hive.ql.exec.UDAF reflective) {
      resolver = new GenericUDAFBridge(reflective);
    }
    if (resolver instanceof GenericUDAFResolver2 modern) {
      return modern.getEvaluator(
          new SimpleGenericUDAFParameterInfo(arguments, false, false, false));
    }
    TypeInfo[] types =
        Arrays.stream(arguments)
            .map(TypeInfoUtils::getTypeInfoFromObjectInspector)
            .toArray(TypeInfo[]::new);
    return ((org.apache.hadoop.hive.ql.udf.generic.GenericUDAFResolver) resolver)
        .getEvaluator(types);
  }

  /** As in Hive, the compiler initialises the evaluator, and the task initialises its copy. */
  static Stage start(GenericUDAFEvaluator planned, Mode mode, ObjectInspector... inputs)
      throws Exception {
    planned.init(mode, inputs);
    GenericUDAFEvaluator evaluator = sendToTask(planned);
    return new Stage(evaluator, evaluator.init(mode, inputs));
  }

  private static GenericUDAFEvaluator sendToTask(GenericUDAFEvaluator planned) {
    if (!(planned instanceof Serializable)) {
      return ReflectionUtils.newInstance(planned.getClass(), null);
    }
    Kryo kryo = SerializationUtilities.borrowKryo();
    try {
      ByteArrayOutputStream plan = new ByteArrayOutputStream();
      try (Output output = new Output(plan)) {
        kryo.writeClassAndObject(output, planned);
      }
      return (GenericUDAFEvaluator) kryo.readClassAndObject(new Input(plan.toByteArray()));
    } finally {
      SerializationUtilities.releaseKryo(kryo);
    }
  }
}
