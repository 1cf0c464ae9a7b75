package kiln.bridge.hive;

import java.util.function.BiConsumer;
import kiln.bridge.Encoder;
import kiln.bridge.Kind;
import kiln.bridge.Output;
import kiln.bridge.Type;
import org.apache.hadoop.hive.common.type.HiveChar;
import org.apache.hadoop.hive.common.type.HiveDecimal;
import org.apache.hadoop.hive.common.type.HiveIntervalDayTime;
import org.apache.hadoop.hive.common.type.HiveIntervalYearMonth;
import org.apache.hadoop.hive.common.type.HiveVarchar;
import org.apache.hadoop.hive.serde2.objectinspector.PrimitiveObjectInspector;

/** Encoders for primitives. The rarer types are read as plain Java objects. */
final class PrimitiveEncoders {
  private static final int NANOS_A_SECOND = 1_000_000_000;

  private PrimitiveEncoders() {}

  static Encoder of(Type type, PrimitiveObjectInspector inspector) {
    switch (type.kind) {
      case STRING:
      case BINARY:
      case INT:
      case BIGINT:
      case DOUBLE:
        return new CommonEncoder(type.kind, inspector);
      case DATE:
      case TIMESTAMP:
        return new ObjectEncoder(inspector, inspector.preferWritable(), writerOf(type));
      default:
        return new ObjectEncoder(type.kind == Kind.VOID ? null : inspector, false, writerOf(type));
    }
  }

  private static BiConsumer<Object, Output> writerOf(Type type) {
    int tag = type.kind.ordinal();
    switch (type.kind) {
      case BOOLEAN:
        return (value, out) -> out.writeBoolean((Boolean) value);
      case TINYINT:
      case SMALLINT:
        return (value, out) -> out.writeTaggedInt(tag, ((Number) value).intValue());
      case FLOAT:
        return (value, out) -> out.writeFloat((Float) value);
      case DECIMAL:
        return (value, out) -> out.writeDecimal(((HiveDecimal) value).bigDecimalValue(), type);
      case VARCHAR:
        return (value, out) -> out.writeString(((HiveVarchar) value).getValue());
      case CHAR:
        return (value, out) -> out.writeString(((HiveChar) value).getStrippedValue());
      case DATE:
        return Times.forThisHive()::writeDate;
      case TIMESTAMP:
        return Times.forThisHive()::writeTimestamp;
      case INSTANT:
        return ZonelessTimes::writeInstant;
      case YEAR_MONTH:
        return (value, out) ->
            out.writeTaggedInt(tag, ((HiveIntervalYearMonth) value).getTotalMonths());
      case DAY_TIME:
        return (value, out) -> writeDayTime((HiveIntervalDayTime) value, out);
      default:
        return (value, out) -> out.writeNull();
    }
  }

  /** Hive gives both parts the interval's sign; Kiln's nanoseconds are never negative. */
  private static void writeDayTime(HiveIntervalDayTime interval, Output out) {
    long seconds = interval.getTotalSeconds() + Math.floorDiv(interval.getNanos(), NANOS_A_SECOND);
    out.writeTime(Kind.DAY_TIME, seconds, Math.floorMod(interval.getNanos(), NANOS_A_SECOND));
  }

  private static final class ObjectEncoder extends Encoder {
    /** Null for void, whose inspectors refuse to be read. */
    private final PrimitiveObjectInspector inspector;

    private final boolean readsWritables;
    private final BiConsumer<Object, Output> writer;

    ObjectEncoder(
        PrimitiveObjectInspector inspector,
        boolean readsWritables,
        BiConsumer<Object, Output> writer) {
      this.inspector = inspector;
      this.readsWritables = readsWritables;
      this.writer = writer;
    }

    @Override
    public void write(Object value, Output out) {
      Object plain = value == null || inspector == null ? null : read(value);
      if (plain == null) {
        // Spark declares every decimal as (38,18), and the inspector turns larger ones to NULL.
        if (value instanceof HiveDecimal && inspector != null) {
          throw new Output.TooLarge(
              value + " does not fit the " + inspector.getTypeName() + " that the engine declares");
        }
        out.writeNull();
      } else {
        writer.accept(plain, out);
      }
    }

    private Object read(Object value) {
      return readsWritables
          ? inspector.getPrimitiveWritableObject(value)
          : inspector.getPrimitiveJavaObject(value);
    }
  }
}
