package driver;

import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Properties;
import java.util.stream.IntStream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hive.serde2.AbstractSerDe;
import org.apache.hadoop.hive.serde2.SerDeException;
import org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe;
import org.apache.hadoop.hive.serde2.lazybinary.LazyBinarySerDe;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspectorFactory;
import org.apache.hadoop.hive.serde2.objectinspector.StructField;
import org.apache.hadoop.hive.serde2.objectinspector.StructObjectInspector;
import org.apache.hadoop.io.BinaryComparable;
import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.io.DataOutputBuffer;

/** Rows kept as a SerDe's bytes. As in Hive, reading one overwrites the one read before. */
final class SerializedRows {
  private final AbstractSerDe serde;
  private final StructObjectInspector written;
  private final StructObjectInspector read;
  private final StructField[] fields;
  private final DataOutputBuffer bytes = new DataOutputBuffer();
  private final BytesWritable current = new BytesWritable();
  private int[] offsets = new int[16];
  private int count;

  static SerializedRows binary(List<ObjectInspector> columns) throws SerDeException {
    return new SerializedRows(new LazyBinarySerDe(), columns);
  }

  static SerializedRows text(List<ObjectInspector> columns) throws SerDeException {
    return new SerializedRows(new LazySimpleSerDe(), columns);
  }

  private SerializedRows(AbstractSerDe serde, List<ObjectInspector> columns) throws SerDeException {
    List<String> names = IntStream.range(0, columns.size()).mapToObj(i -> "c" + i).toList();
    List<String> types = columns.stream().map(ObjectInspector::getTypeName).toList();
    Properties table = new Properties();
    table.setProperty("columns", String.join(",", names));
    table.setProperty("columns.types", String.join(":", types));
    table.setProperty("hive.serialization.extend.additional.nesting.levels", "true");
    serde.initialize(new Configuration(false), table, null);

    this.serde = serde;
    written = ObjectInspectorFactory.getStandardStructObjectInspector(names, columns);
    read = (StructObjectInspector) serde.getObjectInspector();
    fields = read.getAllStructFieldRefs().toArray(new StructField[0]);
  }

  ObjectInspector inspector(int column) {
    return fields[column].getFieldObjectInspector();
  }

  void add(Object[] row) throws SerDeException, IOException {
    BinaryComparable serialized = (BinaryComparable) serde.serialize(row, written);
    bytes.write(serialized.getBytes(), 0, serialized.getLength());
    if (++count == offsets.length) {
      offsets = Arrays.copyOf(offsets, 2 * count);
    }
    offsets[count] = bytes.getLength();
  }

  /** Puts the row's columns into {@code target}, each at its place in {@code places}. */
  void read(int row, Object[] target, int[] places) throws SerDeException {
    current.set(bytes.getData(), offsets[row], offsets[row + 1] - offsets[row]);
    Object struct = serde.deserialize(current);
    for (int column = 0; column < fields.length; column++) {
      target[places[column]] = read.getStructFieldData(struct, fields[column]);
    }
  }

  void clear() {
    bytes.reset();
    count = 0;
  }
}
