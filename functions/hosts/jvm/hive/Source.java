package kiln.bridge.hive;

import java.util.ArrayList;
import kiln.bridge.Decoder;
import kiln.bridge.Encoder;
import kiln.bridge.Input;
import kiln.bridge.Kind;
import kiln.bridge.Output;
import kiln.bridge.Slots;
import kiln.bridge.Type;
import org.apache.hadoop.hive.serde2.objectinspector.ListObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.MapObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.PrimitiveObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.StandardListObjectInspector;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;

/**
 * A place in the arguments whose values stay in Java: themselves, or an array's or map's contents.
 */
final class Source extends Encoder {
  final int variable;

  /** Of the moved values, not of their container. */
  final ObjectInspector inspector;

  private final Slots slots;
  private final int number;
  private final ListObjectInspector array;
  private final MapObjectInspector map;
  private final Kind keyKind;

  private final boolean holdsWritables;
  private final Encoder copier;
  private final Output copy = new Output();
  private final Input copied = new Input();

  private final Text textKey = new Text();
  private final IntWritable intKey = new IntWritable();
  private final LongWritable longKey = new LongWritable();

  Source(Slots slots, int number, Type place, ObjectInspector placeInspector) {
    this.slots = slots;
    this.number = number;
    variable = place.variable;
    boolean isContainer = place.crossing == Type.Crossing.CONTENTS_MOVED;
    array = isContainer && place.kind == Kind.ARRAY ? (ListObjectInspector) placeInspector : null;
    map = isContainer && place.kind == Kind.MAP ? (MapObjectInspector) placeInspector : null;
    keyKind = map == null ? null : place.members.get(0).kind;

    int last = place.members.size() - 1;
    Type type = isContainer ? place.members.get(last) : place;
    inspector = isContainer ? HiveTypes.membersOf(placeInspector).get(last) : placeInspector;
    holdsWritables =
        type.kind != Kind.VOID
            && inspector instanceof PrimitiveObjectInspector
            && ((PrimitiveObjectInspector) inspector).preferWritable();
    copier = Encoders.of(type, inspector, null);
  }

  @Override
  public void write(Object value, Output out) {
    int count = value == null ? -1 : countOf(value);
    if (count < 0) {
      out.writeNull();
    } else if (array == null && map == null) {
      slots.writeWhole(value, number, out);
    } else {
      slots.writeContents(value, count, number, out);
    }
  }

  /** -1 for a NULL array or map. */
  private int countOf(Object value) {
    if (array != null) {
      return isPlainList(value) ? ((ArrayList<?>) value).size() : array.getListLength(value);
    }
    return map == null ? 0 : map.getMapSize(value);
  }

  Object element(Object held, int index) {
    return isPlainList(held) ? ((ArrayList<?>) held).get(index) : array.getListElement(held, index);
  }

  private boolean isPlainList(Object value) {
    return value.getClass() == ArrayList.class && array instanceof StandardListObjectInspector;
  }

  Object lookUp(Object held, Input in) {
    Object key = readKey(in);
    PrimitiveObjectInspector keys = (PrimitiveObjectInspector) map.getMapKeyObjectInspector();
    if (keys.preferWritable()) {
      return map.getMapValueElement(held, key);
    }
    switch (keyKind) {
      case INT:
        return map.getMapValueElement(held, intKey.get());
      case BIGINT:
        return map.getMapValueElement(held, longKey.get());
      default:
        return map.getMapValueElement(held, textKey.toString());
    }
  }

  private Object readKey(Input in) {
    int tag = in.readByte();
    switch (keyKind) {
      case INT:
        intKey.set((int) in.readLong());
        return intKey;
      case BIGINT:
        longKey.set(in.readLong());
        return longKey;
      default:
        int length = in.readLength(tag);
        textKey.set(in.bytes(), in.skip(length), length);
        return textKey;
    }
  }

  /** One of this source's values as the decoder would have made it. */
  Object toWritable(Object value, Decoder decoder, Object target) {
    if (value == null) {
      return null;
    }
    if (holdsWritables) {
      return ((PrimitiveObjectInspector) inspector).getPrimitiveWritableObject(value);
    }
    copy.clear();
    copier.write(value, copy);
    copied.share(copy);
    return decoder.read(copied, target);
  }
}
