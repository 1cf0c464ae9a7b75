package bench;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.apache.hadoop.hive.serde2.objectinspector.ListObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.MapObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.PrimitiveObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.StructField;
import org.apache.hadoop.hive.serde2.objectinspector.StructObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.BinaryObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.BooleanObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.DoubleObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.IntObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.LongObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.StringObjectInspector;
import org.apache.hadoop.io.BinaryComparable;

/**
 * Reads values in full, as an engine does to write them out: every element, and every string as
 * UTF-8. Each is read in the way its inspector prefers, so neither side pays for a conversion.
 */
final class Reader {
  // Fields that outlive the run, so that the JIT cannot drop the reading.
  private byte[] output = new byte[256];
  private long checksum;

  Consumer<Object> of(ObjectInspector inspector) {
    if (inspector instanceof ListObjectInspector list) {
      return ofList(list);
    }
    if (inspector instanceof MapObjectInspector map) {
      return ofMap(map);
    }
    if (inspector instanceof StructObjectInspector struct) {
      return ofStruct(struct);
    }
    return ofPrimitive((PrimitiveObjectInspector) inspector);
  }

  /** Consumers do not take NULL, which has nothing to read. */
  static void read(Consumer<Object> reader, Object value) {
    if (value != null) {
      reader.accept(value);
    }
  }

  private Consumer<Object> ofList(ListObjectInspector list) {
    Consumer<Object> element = of(list.getListElementObjectInspector());
    return value -> {
      List<?> elements = list.getList(value);
      for (int i = 0, size = elements.size(); i < size; i++) {
        read(element, elements.get(i));
      }
    };
  }

  private Consumer<Object> ofMap(MapObjectInspector map) {
    Consumer<Object> key = of(map.getMapKeyObjectInspector());
    Consumer<Object> mapped = of(map.getMapValueObjectInspector());
    return value -> {
      for (Map.Entry<?, ?> entry : map.getMap(value).entrySet()) {
        read(key, entry.getKey());
        read(mapped, entry.getValue());
      }
    };
  }

  private Consumer<Object> ofStruct(StructObjectInspector struct) {
    StructField[] fields = struct.getAllStructFieldRefs().toArray(new StructField[0]);
    List<Consumer<Object>> readers =
        Arrays.stream(fields).map(field -> of(field.getFieldObjectInspector())).toList();
    return value -> {
      for (int i = 0; i < fields.length; i++) {
        read(readers.get(i), struct.getStructFieldData(value, fields[i]));
      }
    };
  }

  private Consumer<Object> ofPrimitive(PrimitiveObjectInspector primitive) {
    boolean writable = primitive.preferWritable();
    if (primitive instanceof StringObjectInspector string) {
      return writable
          ? value -> copy(string.getPrimitiveWritableObject(value))
          : value -> copy(string.getPrimitiveJavaObject(value).getBytes(StandardCharsets.UTF_8));
    }
    if (primitive instanceof BinaryObjectInspector binary) {
      return writable
          ? value -> copy(binary.getPrimitiveWritableObject(value))
          : value -> copy(binary.getPrimitiveJavaObject(value));
    }
    if (primitive instanceof IntObjectInspector integer) {
      return value -> checksum += integer.get(value);
    }
    if (primitive instanceof LongObjectInspector bigint) {
      return value -> checksum += bigint.get(value);
    }
    if (primitive instanceof DoubleObjectInspector real) {
      return value -> checksum += Double.doubleToRawLongBits(real.get(value));
    }
    if (primitive instanceof BooleanObjectInspector truth) {
      return value -> checksum += truth.get(value) ? 1 : 0;
    }
    return writable
        ? value -> checksum += primitive.getPrimitiveWritableObject(value).hashCode()
        : value -> checksum += primitive.getPrimitiveJavaObject(value).hashCode();
  }

  private void copy(BinaryComparable bytes) {
    copy(bytes.getBytes(), bytes.getLength());
  }

  private void copy(byte[] bytes) {
    copy(bytes, bytes.length);
  }

  private void copy(byte[] bytes, int length) {
    if (length > output.length) {
      output = new byte[2 * length];
    }
    System.arraycopy(bytes, 0, output, 0, length);
  }
}
