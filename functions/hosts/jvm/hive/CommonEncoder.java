package kiln.bridge.hive;

import kiln.bridge.Encoder;
import kiln.bridge.Kind;
import kiln.bridge.Output;
import kiln.bridge.Tag;
import org.apache.hadoop.hive.serde2.io.DoubleWritable;
import org.apache.hadoop.hive.serde2.objectinspector.PrimitiveObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.DoubleObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.IntObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.LongObjectInspector;
import org.apache.hadoop.io.BinaryComparable;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;

/**
 * Encodes the commonest types. Calls through an inspector cannot be inlined once a JVM has seen
 * several, so the usual objects are recognised and read directly.
 */
final class CommonEncoder extends Encoder {
  private final int tag;
  private final PrimitiveObjectInspector inspector;

  CommonEncoder(Kind kind, PrimitiveObjectInspector inspector) {
    this.tag = kind.ordinal();
    this.inspector = inspector;
  }

  /** The same as {@code encoder.write}, in a form that the JIT can inline. */
  static void write(Encoder encoder, Object value, Output out) {
    if (encoder instanceof CommonEncoder) {
      ((CommonEncoder) encoder).write(value, out);
    } else {
      encoder.write(value, out);
    }
  }

  @Override
  public void write(Object value, Output out) {
    if (value == null) {
      out.writeNull();
    } else if (tag == Tag.STRING && value.getClass() == Text.class) {
      out.writeBytes(((Text) value).getBytes(), 0, ((Text) value).getLength());
    } else if (tag == Tag.BIGINT) {
      out.writeTaggedLong(Tag.BIGINT, longOf(value));
    } else if (tag == Tag.DOUBLE) {
      out.writeDouble(doubleOf(value));
    } else if (tag == Tag.INT) {
      out.writeTaggedInt(Tag.INT, intOf(value));
    } else if (tag == Tag.STRING && value instanceof String) {
      out.writeString((String) value);
    } else {
      writeBytes((BinaryComparable) inspector.getPrimitiveWritableObject(value), out);
    }
  }

  private static void writeBytes(BinaryComparable bytes, Output out) {
    if (bytes == null) {
      out.writeNull();
    } else {
      out.writeBytes(bytes.getBytes(), 0, bytes.getLength());
    }
  }

  private long longOf(Object value) {
    if (value.getClass() == LongWritable.class) {
      return ((LongWritable) value).get();
    }
    return value instanceof Long ? (Long) value : ((LongObjectInspector) inspector).get(value);
  }

  private double doubleOf(Object value) {
    if (value.getClass() == DoubleWritable.class) {
      return ((DoubleWritable) value).get();
    }
    return value instanceof Double
        ? (Double) value
        : ((DoubleObjectInspector) inspector).get(value);
  }

  private int intOf(Object value) {
    if (value.getClass() == IntWritable.class) {
      return ((IntWritable) value).get();
    }
    return value instanceof Integer ? (Integer) value : ((IntObjectInspector) inspector).get(value);
  }
}
