package kiln.bridge.hive;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import kiln.bridge.Decoder;
import kiln.bridge.Encoder;
import kiln.bridge.Input;
import kiln.bridge.ReusedList;
import kiln.bridge.Slots;
import kiln.bridge.Tag;
import kiln.bridge.Type;
import org.apache.hadoop.hive.serde2.objectinspector.ConstantObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.JavaHiveDecimalObjectInspector;

/** The values of the current row that stay in Java, and the result's references back to them. */
final class Moves {
  final Slots slots = new Slots();

  private Source[] sources = {};

  Encoder addSource(Type place, ObjectInspector inspector) {
    Source source = new Source(slots, sources.length, place, inspector);
    sources = Arrays.copyOf(sources, sources.length + 1);
    sources[sources.length - 1] = source;
    return source;
  }

  /**
   * The inspector that all the values at this place in the result share, so that they can pass
   * unchanged; null if they become Writables.
   */
  ObjectInspector sharedInspector(Type place) {
    if (place.crossing != Type.Crossing.MOVED) {
      return null;
    }
    List<ObjectInspector> inspectors = new ArrayList<>();
    for (Source source : sources) {
      if (source.variable == place.variable && !inspectors.contains(source.inspector)) {
        inspectors.add(source.inspector);
      }
    }
    return inspectors.size() == 1 && !mustConvert(inspectors.get(0)) ? inspectors.get(0) : null;
  }

  /**
   * With a constant in a result's inspector, Hive would give it for every row. Spark's decimals may
   * not fit their inspector, which turns them to NULL where a conversion reports them.
   */
  private static boolean mustConvert(ObjectInspector inspector) {
    return inspector instanceof ConstantObjectInspector
        || inspector instanceof JavaHiveDecimalObjectInspector
        || HiveTypes.membersOf(inspector).stream().anyMatch(Moves::mustConvert);
  }

  Decoder decoder(Type place, Decoder copied) {
    return new MovedDecoder(copied, sharedInspector(place) != null);
  }

  final class MovedDecoder extends Decoder {
    private final Decoder copied;
    private final boolean passesUnchanged;

    private MovedDecoder(Decoder copied, boolean passesUnchanged) {
      this.copied = copied;
      this.passesUnchanged = passesUnchanged;
    }

    /** Never null, so that it is made only once. */
    @Override
    public Object newTarget() {
      return passesUnchanged ? this : copied.newTarget();
    }

    @Override
    public Object read(Input in, Object target) {
      int tag = in.peekByte();
      if (!Slots.isReference(tag)) {
        return readCopied(in, target);
      }
      in.readByte();
      int slot = in.readInt();
      Source source = sources[slots.sourceNumber(slot)];
      Object value = slots.value(slot);
      if (tag == Tag.ELEMENT) {
        value = source.element(value, in.readInt());
      } else if (tag == Tag.LOOKUP) {
        value = source.lookUp(value, in);
      }
      return passesUnchanged ? value : source.toWritable(value, copied, target);
    }

    private Object readCopied(Input in, Object target) {
      if (passesUnchanged && in.peekByte() != Tag.NULL) {
        throw new IllegalStateException("a function made a value of a type that it only moves");
      }
      return copied.read(in, target);
    }

    /** Fills an array, in which one tag may stand for a run of a source's elements. */
    void readElements(Input in, ReusedList list) {
      int filled = 0;
      while (filled < list.size()) {
        if (in.peekByte() == Tag.ELEMENTS) {
          filled += readRun(in, list, filled);
        } else {
          Decoders.readInto(list, filled++, this, in);
        }
      }
    }

    private int readRun(Input in, ReusedList list, int filled) {
      in.readByte();
      int slot = in.readInt();
      int first = in.readInt();
      int count = in.readInt();
      Source source = sources[slots.sourceNumber(slot)];
      Object array = slots.value(slot);
      for (int i = 0; i < count; i++) {
        Object value = source.element(array, first + i);
        if (!passesUnchanged) {
          value = source.toWritable(value, copied, list.target(filled + i, this));
        }
        list.put(filled + i, value);
      }
      return count;
    }
  }
}
