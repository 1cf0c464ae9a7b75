package driver;

import static org.apache.hadoop.hive.serde2.typeinfo.TypeInfoUtils.getStandardJavaObjectInspectorFromTypeInfo;
import static org.apache.hadoop.hive.serde2.typeinfo.TypeInfoUtils.getStandardWritableObjectInspectorFromTypeInfo;

import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.hadoop.hive.serde2.SerDeException;
import org.apache.hadoop.hive.serde2.objectinspector.ListObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.MapObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector.Category;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspectorFactory;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspectorUtils;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspectorUtils.ObjectInspectorCopyOption;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfo;

/** A function's arguments for many rows, with their inspectors, as an engine presents them. */
public final class Rows {
  private final ObjectInspector[] inspectors;
  private final int[] columns;
  private final Object[][] values;
  private final Object[] lazyRow;
  private SerializedRows serialized;

  /** {@code plainRows} holds what Hive's standard Java inspectors read. */
  public Rows(List<Parameter> parameters, List<Object[]> plainRows, Form form)
      throws SerDeException, IOException {
    int width = parameters.size();
    inspectors = new ObjectInspector[width];
    columns = IntStream.range(0, width).filter(i -> !parameters.get(i).isConstant()).toArray();
    values = new Object[plainRows.size()][width];
    lazyRow = new Object[width];
    for (int i = 0; i < width; i++) {
      if (parameters.get(i).isConstant()) {
        Object plain = plainRows.isEmpty() ? null : plainRows.get(0)[i];
        setConstant(i, parameters.get(i).type(), plain, form);
      } else {
        setColumn(i, parameters.get(i).type(), plainRows, form);
      }
    }
    if ((form == Form.LAZY || form == Form.TEXT) && columns.length > 0) {
      serialize(form);
    }
  }

  public ObjectInspector[] inspectors() {
    return inspectors.clone();
  }

  /** The places of the arguments that are not literals. */
  public int[] columns() {
    return columns.clone();
  }

  public int size() {
    return values.length;
  }

  /** One row's arguments, which last until the next call. */
  public Object[] get(int row) throws SerDeException {
    if (serialized == null) {
      return values[row];
    }
    serialized.read(row, lazyRow, columns);
    return lazyRow;
  }

  private void setColumn(int place, TypeInfo type, List<Object[]> plainRows, Form form) {
    boolean writable = form == Form.WRITABLE;
    inspectors[place] =
        writable
            ? getStandardWritableObjectInspectorFromTypeInfo(type)
            : getStandardJavaObjectInspectorFromTypeInfo(type);
    for (int row = 0; row < values.length; row++) {
      Object plain = plainRows.get(row)[place];
      values[row][place] = writable ? toWritable(plain, type) : plain;
    }
  }

  private void setConstant(int place, TypeInfo type, Object plain, Form form) {
    Object value = plain;
    if (form == Form.JAVA && type.getCategory() != Category.PRIMITIVE) {
      inspectors[place] = sparkConstant(getStandardJavaObjectInspectorFromTypeInfo(type), plain);
    } else {
      value = toWritable(plain, type);
      ObjectInspector writable = getStandardWritableObjectInspectorFromTypeInfo(type);
      inspectors[place] = ObjectInspectorUtils.getConstantObjectInspector(writable, value);
    }
    lazyRow[place] = value;
    for (Object[] row : values) {
      row[place] = value;
    }
  }

  /** Spark's literal arrays and maps hold plain objects, and its structs are never constant. */
  private static ObjectInspector sparkConstant(ObjectInspector inspector, Object plain) {
    if (inspector instanceof ListObjectInspector list) {
      return ObjectInspectorFactory.getStandardConstantListObjectInspector(
          list.getListElementObjectInspector(), (List<?>) plain);
    }
    if (inspector instanceof MapObjectInspector map) {
      return ObjectInspectorFactory.getStandardConstantMapObjectInspector(
          map.getMapKeyObjectInspector(), map.getMapValueObjectInspector(), (Map<?, ?>) plain);
    }
    return inspector;
  }

  private static Object toWritable(Object plain, TypeInfo type) {
    return ObjectInspectorUtils.copyToStandardObject(
        plain,
        getStandardJavaObjectInspectorFromTypeInfo(type),
        ObjectInspectorCopyOption.WRITABLE);
  }

  private void serialize(Form form) throws SerDeException, IOException {
    List<ObjectInspector> sources = Arrays.stream(columns).mapToObj(i -> inspectors[i]).toList();
    serialized = form == Form.TEXT ? SerializedRows.text(sources) : SerializedRows.binary(sources);
    for (Object[] row : values) {
      serialized.add(Arrays.stream(columns).mapToObj(i -> row[i]).toArray());
    }
    for (int i = 0; i < columns.length; i++) {
      inspectors[columns[i]] = serialized.inspector(i);
    }
  }
}
