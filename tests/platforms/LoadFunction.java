import org.apache.hadoop.hive.ql.udf.generic.GenericUDF;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.PrimitiveObjectInspectorFactory;

/** LoadFunction CLASS: plans a call on one string, as Hive does, which loads the library. */
public final class LoadFunction {
  public static void main(String[] arguments) throws Exception {
    GenericUDF function = (GenericUDF) Class.forName(arguments[0]).getConstructor().newInstance();
    ObjectInspector[] types = {PrimitiveObjectInspectorFactory.javaStringObjectInspector};
    System.out.println(function.initialize(types).getTypeName());
  }
}
