package kiln.engines;

import static java.util.Collections.singletonList;

import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDTF;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspectorFactory;
import org.apache.hadoop.hive.serde2.objectinspector.StructObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.PrimitiveObjectInspectorFactory;

/** A wrong numeric_range, with as many rows as its examples have. */
public final class ThreeZeros extends GenericUDTF {
  @Override
  public StructObjectInspector initialize(StructObjectInspector arguments) {
    return ObjectInspectorFactory.getStandardStructObjectInspector(
        singletonList("n"), singletonList(PrimitiveObjectInspectorFactory.javaIntObjectInspector));
  }

  @Override
  public void process(Object[] arguments) throws HiveException {
    for (int row = 0; row < 3; row++) {
      forward(new Object[] {0});
    }
  }

  @Override
  public void close() {}
}
