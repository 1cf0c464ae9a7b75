package kiln.bridge.pig;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.List;
import java.util.Map;
import kiln.bridge.Encoder;
import kiln.bridge.Kind;
import kiln.bridge.Output;
import kiln.bridge.Tag;
import kiln.bridge.Type;
import org.apache.pig.data.DataBag;
import org.apache.pig.data.DataByteArray;
import org.apache.pig.data.DataType;
import org.apache.pig.data.Tuple;
import org.joda.time.DateTime;

/** Writes Pig's objects as one type. Pig does not enforce schemas, so each object is checked. */
final class ValueEncoder extends Encoder {
  private final Type type;
  private final byte pigType;
  private final ValueEncoder[] members;

  /** Null where values are copied. */
  private final Moves moves;

  /** With null for {@code moves}, everything is copied. */
  ValueEncoder(Type type, Moves moves) {
    this.type = type;
    this.moves = type.crossing == Type.Crossing.COPIED ? null : moves;
    pigType = Schemas.pigTypeOf(type);
    members =
        type.members.stream()
            .map(member -> new ValueEncoder(member, moves))
            .toArray(ValueEncoder[]::new);
  }

  @Override
  public void write(Object value, Output out) {
    if (value == null) {
      out.writeNull();
    } else if (moves != null) {
      writeMoved(value, out);
    } else if (pigType == DataType.CHARARRAY && value instanceof String) {
      out.writeString((String) value);
    } else if (pigType == DataType.CHARARRAY && value instanceof DataByteArray) {
      writeBytes((DataByteArray) value, out);
    } else {
      writeCopied(Casts.to(pigType, value), out);
    }
  }

  private void writeMoved(Object value, Output out) {
    // Bytes that are only passed along need not even be bytes.
    Object typed = type.kind == Kind.BINARY ? value : Casts.to(pigType, value);
    if (typed == null) {
      out.writeNull();
    } else {
      moves.hold(type, typed, out);
    }
  }

  private void writeCopied(Object value, Output out) {
    switch (value == null || type.kind == Kind.VOID ? DataType.NULL : pigType) {
      case DataType.NULL:
        out.writeNull();
        break;
      case DataType.BOOLEAN:
        out.writeBoolean((Boolean) value);
        break;
      case DataType.INTEGER:
        writeInteger((Integer) value, out);
        break;
      case DataType.LONG:
        out.writeTaggedLong(Tag.BIGINT, (Long) value);
        break;
      case DataType.FLOAT:
        out.writeFloat((Float) value);
        break;
      case DataType.DOUBLE:
        out.writeDouble((Double) value);
        break;
      case DataType.BIGINTEGER:
        writeDecimal(new BigDecimal((BigInteger) value), out);
        break;
      case DataType.BIGDECIMAL:
        writeDecimal((BigDecimal) value, out);
        break;
      case DataType.CHARARRAY:
        out.writeString((String) value);
        break;
      case DataType.DATETIME:
        Times.write(type.kind, (DateTime) value, out);
        break;
      case DataType.BAG:
        writeBag((DataBag) value, out);
        break;
      case DataType.MAP:
        writeMap((Map<?, ?>) value, out);
        break;
      case DataType.TUPLE:
        writeTuple(((Tuple) value).getAll(), out);
        break;
      default:
        writeBytes((DataByteArray) value, out);
    }
  }

  private static void writeBytes(DataByteArray value, Output out) {
    out.writeBytes(value.get(), 0, value.size());
  }

  private void writeInteger(int value, Output out) {
    if ((type.kind == Kind.TINYINT && value != (byte) value)
        || (type.kind == Kind.SMALLINT && value != (short) value)) {
      out.writeNull();
    } else {
      out.writeTaggedInt(type.kind.ordinal(), value);
    }
  }

  /** Pig's decimals have no limit, and no one asked for this one to be rounded. */
  private void writeDecimal(BigDecimal value, Output out) {
    BigDecimal bare = value.stripTrailingZeros();
    long wholeDigits = bare.signum() == 0 ? 0 : (long) bare.precision() - bare.scale();
    if (bare.scale() > type.scale || wholeDigits > type.precision - type.scale) {
      throw new Misfit(
          String.format(
              "%.100s does not fit decimal(%d,%d); cast it to double or chararray",
              value, type.precision, type.scale));
    }
    out.writeDecimal(bare, type);
  }

  private void writeBag(DataBag bag, Output out) {
    out.writeTaggedInt(Tag.ARRAY, Bags.sizeOf(bag));
    for (Tuple tuple : bag) {
      members[0].write(Bags.elementIn(tuple, type.members.get(0)), out);
    }
  }

  private void writeMap(Map<?, ?> map, Output out) {
    out.writeTaggedInt(Tag.MAP, map.size());
    for (Map.Entry<?, ?> entry : map.entrySet()) {
      if (entry.getKey() == null) {
        throw new Misfit("a map has a null key");
      }
      members[0].write(entry.getKey(), out);
      members[1].write(entry.getValue(), out);
    }
  }

  /** A loader gives a short line fewer fields than the schema has, and Pig reads them as null. */
  private void writeTuple(List<Object> fields, Output out) {
    if (fields.size() > members.length) {
      throw Misfit.ofWidth(fields.size(), members.length);
    }
    out.writeByte(Tag.STRUCT);
    for (int i = 0; i < members.length; i++) {
      members[i].write(i < fields.size() ? fields.get(i) : null, out);
    }
  }
}
