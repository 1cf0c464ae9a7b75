package kiln.bridge.pig;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import kiln.bridge.Input;
import kiln.bridge.Kind;
import kiln.bridge.Output;
import kiln.bridge.Slots;
import kiln.bridge.Tag;
import kiln.bridge.Type;
import org.apache.pig.data.BagFactory;
import org.apache.pig.data.DataBag;
import org.apache.pig.data.DataByteArray;
import org.apache.pig.data.DataType;
import org.apache.pig.data.Tuple;
import org.apache.pig.data.TupleFactory;

/** Reads one type as Pig's objects. Pig keeps what it is given, so none is ever reused. */
final class ValueDecoder {
  private static final int NANO_PLACES = 9;

  private final Type type;
  private final byte pigType;
  private final ValueDecoder[] members;
  private final Moves moves;

  // For a moved container that has to be rebuilt.
  private ValueEncoder copier;
  private Output copy;
  private Input copied;

  ValueDecoder(Type type, Moves moves) {
    this.type = type;
    this.moves = moves;
    pigType = Schemas.pigTypeOf(type);
    members =
        type.members.stream()
            .map(member -> new ValueDecoder(member, moves))
            .toArray(ValueDecoder[]::new);
  }

  Object read(Input in) {
    int tag = in.readByte();
    if (tag == Tag.NULL) {
      return null;
    }
    if (Slots.isReference(tag)) {
      return conformed(moves.resolve(tag, in, type));
    }
    switch (pigType) {
      case DataType.CHARARRAY:
        return in.readString(tag);
      case DataType.BOOLEAN:
        return in.readByte() != 0;
      case DataType.INTEGER:
        return in.readInt();
      case DataType.LONG:
        return in.readLong();
      case DataType.FLOAT:
        return in.readFloat();
      case DataType.DOUBLE:
        return in.readDouble();
      case DataType.BIGINTEGER:
        return in.readDecimal(0).toBigInteger();
      case DataType.BIGDECIMAL:
        return readDecimal(in);
      case DataType.DATETIME:
        return Times.read(type.kind, in);
      case DataType.BAG:
        return readBag(in);
      case DataType.MAP:
        return readMap(in);
      case DataType.TUPLE:
        return readTuple(in);
      default:
        int length = in.readLength(tag);
        int start = in.skip(length);
        return new DataByteArray(Arrays.copyOfRange(in.bytes(), start, start + length));
    }
  }

  private BigDecimal readDecimal(Input in) {
    BigDecimal value =
        type.kind == Kind.DECIMAL
            ? in.readDecimal(type.scale)
            : BigDecimal.valueOf(in.readLong()).add(BigDecimal.valueOf(in.readInt(), NANO_PLACES));
    BigDecimal bare = value.stripTrailingZeros();
    return bare.scale() < 0 ? bare.setScale(0) : bare;
  }

  private DataBag readBag(Input in) {
    ValueDecoder element = members[0];
    int count = in.readInt();
    List<Tuple> tuples = new ArrayList<>(count);
    while (tuples.size() < count) {
      if (in.peekByte() == Tag.ELEMENTS) {
        element.readRun(in, tuples);
      } else {
        tuples.add(Bags.tupleFor(element.read(in), element.type));
      }
    }
    return BagFactory.getInstance().newDefaultBag(tuples);
  }

  /** One tag stands for a run of an argument's elements, which keep their tuples if they can. */
  private void readRun(Input in, List<Tuple> tuples) {
    in.readByte();
    int slot = in.readInt();
    int first = in.readInt();
    int end = first + in.readInt();
    for (int i = first; i < end; i++) {
      Tuple tuple = moves.tupleAt(slot, i);
      if (!fitsAsElement(tuple)) {
        tuple = Bags.tupleFor(conformed(Bags.elementIn(tuple, type)), type);
      }
      tuples.add(tuple);
    }
  }

  private Map<String, Object> readMap(Input in) {
    Map<String, Object> map = new LinkedHashMap<>();
    for (int left = in.readInt(); left > 0; left--) {
      map.put(members[0].read(in).toString(), members[1].read(in));
    }
    return map;
  }

  private Tuple readTuple(Input in) {
    List<Object> fields = new ArrayList<>(members.length);
    for (ValueDecoder member : members) {
      fields.add(member.read(in));
    }
    return TupleFactory.getInstance().newTupleNoCopy(fields);
  }

  /** A moved value as the result's schema promises it: one from an untyped place is converted. */
  private Object conformed(Object value) {
    if (fits(value)) {
      return value;
    }
    if (copier == null) {
      copier = new ValueEncoder(type, null);
      copy = new Output();
      copied = new Input();
    }
    copy.clear();
    copier.write(value, copy);
    copied.share(copy);
    return read(copied);
  }

  private boolean fits(Object value) {
    if (value == null || pigType == DataType.BYTEARRAY) {
      return true;
    }
    switch (pigType) {
      case DataType.CHARARRAY:
        return value instanceof String;
      case DataType.BAG:
        return value instanceof DataBag && allFit((DataBag) value);
      case DataType.MAP:
        return value instanceof Map
            && ((Map<?, ?>) value).values().stream().allMatch(members[1]::fits);
      case DataType.TUPLE:
        return value instanceof Tuple && allFit(((Tuple) value).getAll());
      default:
        return DataType.findType(value) == pigType;
    }
  }

  private boolean fitsAsElement(Tuple tuple) {
    if (tuple == null) {
      return false;
    }
    return type.kind == Kind.STRUCT
        ? fits(tuple)
        : tuple.size() == 1 && fits(tuple.getAll().get(0));
  }

  private boolean allFit(DataBag bag) {
    for (Tuple tuple : bag) {
      if (!members[0].fitsAsElement(tuple)) {
        return false;
      }
    }
    return true;
  }

  private boolean allFit(List<Object> fields) {
    boolean doFit = fields.size() == members.length;
    for (int i = 0; doFit && i < members.length; i++) {
      doFit = members[i].fits(fields.get(i));
    }
    return doFit;
  }
}
