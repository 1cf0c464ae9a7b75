package kiln.bridge.hive;

import kiln.bridge.Decoder;
import kiln.bridge.Input;
import kiln.bridge.Kind;
import kiln.bridge.Tag;
import kiln.bridge.Type;
import org.apache.hadoop.hive.common.type.HiveDecimal;
import org.apache.hadoop.hive.common.type.HiveIntervalDayTime;
import org.apache.hadoop.hive.serde2.io.ByteWritable;
import org.apache.hadoop.hive.serde2.io.DoubleWritable;
import org.apache.hadoop.hive.serde2.io.HiveCharWritable;
import org.apache.hadoop.hive.serde2.io.HiveDecimalWritable;
import org.apache.hadoop.hive.serde2.io.HiveIntervalDayTimeWritable;
import org.apache.hadoop.hive.serde2.io.HiveIntervalYearMonthWritable;
import org.apache.hadoop.hive.serde2.io.HiveVarcharWritable;
import org.apache.hadoop.hive.serde2.io.ShortWritable;
import org.apache.hadoop.io.BooleanWritable;
import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.io.FloatWritable;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;

/** Decodes a primitive into a reused Writable. */
final class PrimitiveDecoder extends Decoder {
  private final Type type;
  private final Class<?> writableClass;
  private final Times times;

  PrimitiveDecoder(Type type, Class<?> writableClass) {
    this.type = type;
    this.writableClass = writableClass;
    this.times = type.kind == Kind.DATE || type.kind == Kind.TIMESTAMP ? Times.forThisHive() : null;
  }

  @Override
  public Object newTarget() {
    switch (type.kind) {
      case VOID:
        return null;
      case STRING:
        return new Text();
      default:
        try {
          return writableClass.getConstructor().newInstance();
        } catch (ReflectiveOperationException e) {
          throw new IllegalStateException("Kiln cannot make a " + writableClass.getName(), e);
        }
    }
  }

  /** Small enough to be inlined in the loops over elements, with the commonest types in it. */
  @Override
  public Object read(Input in, Object target) {
    int tag = in.readByte();
    if (tag == Tag.NULL) {
      return null;
    }
    if (target.getClass() == Text.class) {
      int length = in.readLength(tag);
      ((Text) target).set(in.bytes(), in.skip(length), length);
    } else if (tag == Tag.INT) {
      ((IntWritable) target).set(in.readInt());
    } else if (tag == Tag.BIGINT) {
      ((LongWritable) target).set(in.readLong());
    } else if (tag == Tag.DOUBLE) {
      ((DoubleWritable) target).set(in.readDouble());
    } else {
      readOther(tag, in, target);
    }
    return target;
  }

  private void readOther(int tag, Input in, Object target) {
    switch (type.kind) {
      case BOOLEAN:
        ((BooleanWritable) target).set(in.readByte() != 0);
        break;
      case TINYINT:
        ((ByteWritable) target).set((byte) in.readInt());
        break;
      case SMALLINT:
        ((ShortWritable) target).set((short) in.readInt());
        break;
      case FLOAT:
        ((FloatWritable) target).set(in.readFloat());
        break;
      case DECIMAL:
        ((HiveDecimalWritable) target).set(HiveDecimal.create(in.readDecimal(type.scale)));
        break;
      case VARCHAR:
        ((HiveVarcharWritable) target).set(in.readString(tag), type.length);
        break;
      case CHAR:
        ((HiveCharWritable) target).set(in.readString(tag), type.length);
        break;
      case BINARY:
        int length = in.readLength(tag);
        ((BytesWritable) target).set(in.bytes(), in.skip(length), length);
        break;
      case DATE:
        times.readDate(in, target);
        break;
      case TIMESTAMP:
        times.readTimestamp(in, target);
        break;
      case INSTANT:
        ZonelessTimes.readInstant(in, target);
        break;
      case YEAR_MONTH:
        ((HiveIntervalYearMonthWritable) target).set(in.readInt());
        break;
      case DAY_TIME:
        HiveIntervalDayTime interval = new HiveIntervalDayTime(in.readLong(), in.readInt());
        ((HiveIntervalDayTimeWritable) target).set(interval);
        break;
      default:
        throw new IllegalStateException("not a primitive: " + type.kind);
    }
  }
}
